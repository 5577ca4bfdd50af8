#include "core/variant.hpp"
#include "games/manor/bots/bots.hpp"

namespace inquest::manor {
namespace {

constexpr int turns_between_accusations = 15;

Theory any_theory(const CardSet& set, Rng& rng, std::optional<Room> room = std::nullopt) {
    std::vector<Card> cards;
    for (const Cards category : set.categories()) cards.push_back(rng.pick(category.list()));
    Theory theory = Theory::of(cards);
    theory.room = room.value_or(theory.room);
    return theory;
}

// Rooms are few among the squares, so half the time it chooses among them alone.
Action any_move(const ToMove& moves, Rng& rng) {
    if (!moves.dash_to.empty() && rng.one_in(2)) return Dash{rng.pick(moves.dash_to)};
    std::vector<int> stops;
    std::vector<int> rooms;
    for (int stop = 0; stop < std::ssize(moves.reach); ++stop) {
        if (!moves.reach[stop].may_stop) continue;
        stops.push_back(stop);
        if (room_of(moves.reach[stop].place)) rooms.push_back(stop);
    }
    return Walk{moves.path_to(rng.pick(!rooms.empty() && rng.one_in(2) ? rooms : stops))};
}

}  // namespace

Action play_randomly(const Sight<Manor>& sight, Rng& rng) {
    const CardSet& set = sight.scene.set;
    return match(
        *sight.view.question,
        [&](const ToBegin& begin) -> Action {
            if (rng.one_in(turns_between_accusations)) return Accuse{any_theory(set, rng)};
            if (begin.guess_in && rng.one_in(2)) return Guess{any_theory(set, rng, begin.guess_in)};
            if (begin.passage_to && rng.one_in(2)) return TakePassage{};
            return Roll{};
        },
        [&](const ToMove& moves) { return any_move(moves, rng); },
        [&](const ToGuess& guess) -> Action {
            if (guess.room && rng.one_in(10)) return EndTurn{};
            return Guess{any_theory(set, rng, guess.room)};
        },
        [&](const ToShow& show) { return show.cards.empty() ? Action{Pass{}} : Show{rng.pick(show.cards)}; },
        [&](const ToConclude&) {
            return rng.one_in(turns_between_accusations) ? Action{Accuse{any_theory(set, rng)}} : EndTurn{};
        });
}

}  // namespace inquest::manor
