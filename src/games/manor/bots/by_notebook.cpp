#include <algorithm>

#include "core/variant.hpp"
#include "games/manor/bots/bots.hpp"

namespace inquest::manor {
namespace {

Guess guess_in(std::optional<Room> room, const CardSet& set, const Notebook& notes, Rng& rng) {
    std::vector<Card> cards;
    for (const Cards category : set.categories())
        cards.push_back(rng.pick(worth_naming(notes, category).list()));
    Theory theory = Theory::of(cards);
    theory.room = room.value_or(theory.room);
    return {theory};
}

Action head_for(Cards rooms, const ToMove& moves, Rng& rng) {
    if (const Cards at_once = rooms & Cards(moves.dash_to); !at_once.empty())
        return Dash{rng.pick(at_once.list())};
    // The room just left is a step away but closed until next turn, so one that can be entered now comes
    // first.
    std::vector<Approach> ways = moves.approaches;
    std::erase_if(ways, [&](const Approach& way) { return !rooms.has(way.room); });
    rng.shuffle(ways);
    return Walk{moves.path_to(std::ranges::min(ways, {}, &Approach::remaining).stop)};
}

// Best is a card that the asker has seen already. Rooms are the hardest to ask about again, so they go last.
Card least_telling(const std::vector<Card>& cards, const Sight<Manor>& sight) {
    Cards seen_by_asker;
    Cards seen_by_anyone;
    for (const Event& event : sight.events) {
        const auto* showed = std::get_if<Showed>(&event);
        if (showed == nullptr || showed->seat != sight.view.seat) continue;
        seen_by_anyone.add(*showed->card);
        if (showed->asker == sight.view.active) seen_by_asker.add(*showed->card);
    }
    const Cards rooms = sight.scene.set.of(Category::room);
    return std::ranges::max(cards, {}, [&](Card card) {
        return std::tuple(seen_by_asker.has(card), !rooms.has(card), seen_by_anyone.has(card));
    });
}

}  // namespace

Cards worth_naming(const Notebook& notes, Cards category) {
    const Cards doubtful = category & notes.in_doubt();
    return doubtful.empty() ? category & (notes.hand() | notes.in_envelope()) : doubtful;
}

Action play_by_notebook(const Sight<Manor>& sight, Rng& rng, Attention attention) {
    const CardSet& set = sight.scene.set;
    const Notebook notes(sight, attention);
    const auto solution = notes.solution();
    const Cards good_rooms = worth_naming(notes, set.of(Category::room));
    return match(
        *sight.view.question,
        [&](const ToBegin& begin) -> Action {
            if (solution) return Accuse{*solution};
            if (begin.guess_in && good_rooms.has(*begin.guess_in))
                return guess_in(begin.guess_in, set, notes, rng);
            if (begin.passage_to && good_rooms.has(*begin.passage_to)) return TakePassage{};
            return Roll{};
        },
        [&](const ToMove& moves) { return head_for(good_rooms, moves, rng); },
        [&](const ToGuess& guess) -> Action {
            if (solution && !guess.room) return Accuse{*solution};
            return guess_in(guess.room, set, notes, rng);
        },
        [&](const ToShow& show) {
            return show.cards.empty() ? Action{Pass{}} : Show{least_telling(show.cards, sight)};
        },
        [&](const ToConclude&) { return solution ? Action{Accuse{*solution}} : EndTurn{}; });
}

}  // namespace inquest::manor
