#pragma once

// Notes in the JSON that the assistant's page keeps and sends. Cards are numbered from 0, category after
// category, and players from 0 in turn order; an owner is a player, or the number after the last for the
// envelope.

#include <variant>

#include "core/describe.hpp"
#include "core/refusal.hpp"
#include "solver/notes.hpp"

namespace inquest::solver::assistant {

struct Player {
    std::string name;
    int cards = 0;
};
INQUEST_DESCRIBE(Player, (name, cards))

struct Guess {
    int by = 0;
    std::vector<int> cards;
    std::optional<int> shown_by;
    std::optional<int> card;
    // Given only if it is not everyone between `by` and `shown_by`.
    std::optional<std::vector<int>> passed;
};
INQUEST_DESCRIBE(Guess, (by, cards, shown_by, card, passed))

struct WrongAccusation {
    int by = 0;
    std::vector<int> cards;
};
INQUEST_DESCRIBE(WrongAccusation, (by, cards))

struct Fact {
    int owner = 0;
    int card = 0;
    bool held = true;
};
INQUEST_DESCRIBE(Fact, (owner, card, held))

using Turn = std::variant<Guess, WrongAccusation, Fact>;

struct Pad {
    std::vector<Category> categories;
    std::vector<Player> players;
    std::optional<int> me;
    std::vector<int> hand;
    std::vector<int> face_up;
    std::vector<Turn> turns;
};
INQUEST_DESCRIBE(Pad, (categories, players, me, hand, face_up, turns))

// Accepts exactly the pads that make a sound notes file. Their turns may still contradict each other.
Refusable<Notes> notes_of(const Pad& pad);
Pad pad_of(const Notes& notes);

// These take numbers that are known to be in range.
deals::Owner owner_of(int number, int players);
deals::Entry entry_of(const Turn& turn, int players);

inline std::vector<int> numbers_of(auto set) { return {set.begin(), set.end()}; }

}  // namespace inquest::solver::assistant
