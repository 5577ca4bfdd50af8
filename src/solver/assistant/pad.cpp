#include "solver/assistant/pad.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/variant.hpp"
#include "solver/read.hpp"
#include "solver/write.hpp"

namespace inquest::solver::assistant {
namespace {

bool below(int end, int number) { return number >= 0 && number < end; }
bool below(int end, std::optional<int> number) { return !number || below(end, *number); }
bool below(int end, const std::vector<int>& numbers) {
    return std::ranges::all_of(numbers, [&](int number) { return below(end, number); });
}

bool in_range(const Turn& turn, int players, int owners, int cards) {
    return match(
        turn,
        [&](const Guess& guess) {
            return below(players, guess.by) && below(cards, guess.cards) && below(players, guess.shown_by) &&
                   below(cards, guess.card) && (!guess.passed || below(players, *guess.passed));
        },
        [&](const GuessToAll& guess) {
            const auto sound = [&](const Show& show) {
                return below(players, show.player) && below(cards, show.card);
            };
            return below(players, guess.by) && below(cards, guess.cards) &&
                   std::ranges::all_of(guess.shows, sound) &&
                   (!guess.passed || below(players, *guess.passed));
        },
        [&](const WrongAccusation& wrong) { return below(players, wrong.by) && below(cards, wrong.cards); },
        [&](const Fact& fact) { return below(owners, fact.owner) && below(cards, fact.card); });
}

Refusable<> check_numbers(const Pad& pad, int players, int cards) {
    if (players > deals::max_players)
        return refuse("There are {} players, and the limit is {}.", players, deals::max_players);
    if (cards > deals::max_cards)
        return refuse("There are {} cards, and the limit is {}.", cards, deals::max_cards);
    if (std::ssize(pad.turns) > deals::max_entries) return refuse("There are too many turns.");
    if (!below(players, pad.me) || !below(cards, pad.hand) || !below(cards, pad.face_up))
        return refuse("The deal names a card or a player that is not in this game.");
    if (!pad.me && !pad.hand.empty()) return refuse("An onlooker has no hand.");
    const int owners = players + (pad.face_down > 0 ? 2 : 1);
    for (std::size_t index = 0; index < pad.turns.size(); ++index) {
        if (!in_range(pad.turns[index], players, owners, cards))
            return refuse("Turn {} names a card or a player that is not in this game.", index + 1);
    }
    return {};
}

deals::Entry entry_of(const Turn& turn, int players) {
    return match(
        turn,
        [&](const Guess& guess) -> deals::Entry {
            const auto passed = guess.passed ? deals::OwnerSet::of(*guess.passed)
                                             : deals::players_between(players, guess.by, guess.shown_by);
            return deals::Guess{guess.by, deals::CardSet::of(guess.cards), passed, guess.shown_by,
                                guess.card};
        },
        [&](const GuessToAll& guess) -> deals::Entry {
            deals::GuessToAll entry{guess.by, deals::CardSet::of(guess.cards)};
            for (const auto& [player, card] : guess.shows) {
                entry.showed.insert(player);
                entry.seen[player] = card;
            }
            entry.passed = guess.passed ? deals::OwnerSet::of(*guess.passed) : all_others(players, entry);
            return entry;
        },
        [](const WrongAccusation& wrong) -> deals::Entry {
            return deals::WrongAccusation{wrong.by, deals::CardSet::of(wrong.cards)};
        },
        [&](const Fact& fact) -> deals::Entry {
            if (fact.held) return deals::Has{owner_of(fact.owner, players), fact.card};
            return deals::Lacks{owner_of(fact.owner, players), fact.card};
        });
}

}  // namespace

Turn turn_of(const deals::Entry& entry, int players) {
    return match(
        entry,
        [&](const deals::Has& has) -> Turn { return Fact{column_of(has.owner, players), has.card, true}; },
        [&](const deals::Lacks& lacks) -> Turn {
            return Fact{column_of(lacks.owner, players), lacks.card, false};
        },
        [](const deals::WrongAccusation& wrong) -> Turn {
            return WrongAccusation{wrong.by, numbers_of(wrong.cards)};
        },
        [&](const deals::Guess& guess) -> Turn {
            Guess turn{guess.by, numbers_of(guess.cards), guess.shown_by, guess.shown};
            if (guess.passed != deals::players_between(players, guess.by, guess.shown_by))
                turn.passed = numbers_of(guess.passed);
            return turn;
        },
        [&](const deals::GuessToAll& guess) -> Turn {
            GuessToAll turn{guess.by, numbers_of(guess.cards)};
            for (const deals::Owner player : guess.showed) turn.shows.push_back({player, guess.seen[player]});
            if (guess.passed != all_others(players, guess)) turn.passed = numbers_of(guess.passed);
            return turn;
        },
        [](const auto& /*setup*/) -> Turn { throw std::logic_error("this entry is no turn"); });
}

Refusable<Notes> notes_of(const Pad& pad) {
    Notes draft{.me = pad.me, .everyone_shows = pad.everyone_shows.value_or(false)};
    deals::Position& position = draft.position;
    position.face_down_cards = pad.face_down.value_or(0);
    for (const auto& [name, cards] : pad.categories) {
        draft.categories.push_back(name);
        draft.cards.insert(draft.cards.end(), cards.begin(), cards.end());
        position.category_sizes.push_back(static_cast<int>(cards.size()));
    }
    for (const auto& [name, cards] : pad.players) {
        draft.players.push_back(name);
        position.hand_sizes.push_back(cards);
    }
    if (auto sound = check_numbers(pad, position.players(), position.cards()); !sound)
        return refusal_of(sound);
    if (pad.me) position.entries.emplace_back(deals::Hand{*pad.me, deals::CardSet::of(pad.hand)});
    if (!pad.face_up.empty()) position.entries.emplace_back(deals::FaceUp{deals::CardSet::of(pad.face_up)});
    for (const Turn& turn : pad.turns) position.entries.push_back(entry_of(turn, position.players()));

    // The file's reader holds every other rule, so whatever is accepted here can be exported and imported.
    return read_notes("notes", write_notes(draft), {}).map_error([](const auto& problems) {
        return Refusal{problems.front().cause};
    });
}

Pad pad_of(const Notes& notes) {
    const deals::Position& position = notes.position;
    const int players = position.players();
    Pad pad{.me = notes.me};
    for (int index = 0; index < std::ssize(notes.categories); ++index)
        pad.categories.push_back({notes.categories[index], notes.names_of(position.category(index))});
    for (int player = 0; player < players; ++player)
        pad.players.push_back({notes.players[player], position.hand_sizes[player]});

    if (position.face_down_cards > 0) pad.face_down = position.face_down_cards;
    if (notes.asks_everyone()) pad.everyone_shows = true;
    for (const deals::Entry& entry : position.entries) {
        match(
            entry, [&](const deals::Hand& hand) { pad.hand = numbers_of(hand.cards); },
            [&](const deals::FaceUp& face_up) { pad.face_up = numbers_of(face_up.cards); },
            [&](const auto& /*turn*/) { pad.turns.push_back(turn_of(entry, players)); });
    }
    return pad;
}

}  // namespace inquest::solver::assistant
