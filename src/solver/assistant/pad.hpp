#pragma once

// Notes in the JSON that the assistant's page keeps and sends. Cards are numbered from 0, category after
// category, and players from 0 in turn order; an owner is a player, or the number after the last for the
// envelope, or the next for the face-down cards.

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

struct Show {
    int player = 0;
    std::optional<int> card;
};
INQUEST_DESCRIBE(Show, (player, card))

// In an edition where everyone who can shows a card.
struct GuessToAll {
    int by = 0;
    std::vector<int> cards;
    std::vector<Show> shows;
    // Given only if it is not everyone else.
    std::optional<std::vector<int>> passed;
};
INQUEST_DESCRIBE(GuessToAll, (by, cards, shows, passed))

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

using Turn = std::variant<Guess, WrongAccusation, Fact, GuessToAll>;

struct Pad {
    std::vector<Category> categories;
    std::vector<Player> players;
    std::optional<int> me;
    std::vector<int> hand;
    std::vector<int> face_up;
    std::vector<Turn> turns;
    std::optional<int> face_down;
    // It is for advice and for the page. Each turn says for itself who was asked.
    std::optional<bool> everyone_shows;
};
INQUEST_DESCRIBE(Pad, (categories, players, me, hand, face_up, turns, face_down, everyone_shows))

// Accepts exactly the pads that make a sound notes file. Their turns may still contradict each other.
Refusable<Notes> notes_of(const Pad& pad);
Pad pad_of(const Notes& notes);

// The entry must be a turn, and not the hand or the face-up cards.
Turn turn_of(const deals::Entry& entry, int players);

inline std::vector<int> numbers_of(auto set) { return {set.begin(), set.end()}; }

}  // namespace inquest::solver::assistant
