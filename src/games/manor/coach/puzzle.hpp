#pragma once

#include "games/manor/coach/hint.hpp"
#include "games/manor/scene.hpp"

namespace inquest::manor {

// A guess as one seat saw it answered, or a wrong accusation.
struct Clue {
    int turn = 0;
    Seat by = 0;
    Theory theory;
    bool accused = false;
    std::vector<Seat> passed;
    std::optional<Seat> shown_by;
    std::optional<Card> shown;
};
INQUEST_DESCRIBE(Clue, (turn, by, theory, accused, passed, shown_by, shown))

BOOST_DEFINE_ENUM_CLASS(Grade, easy, medium, hard, fiendish)

// Where is the card? The seat could first prove it after this turn, without being shown it.
struct Puzzle {
    Seat seat = 0;
    int turn = 0;
    std::vector<Card> hand;
    std::vector<int> hand_sizes;
    // Only those that the proof rests on.
    std::vector<Clue> clues;
    Card card = 0;
    // Absent for the envelope.
    std::optional<Seat> holder;
    std::vector<ProofStep> proof;
    // The most steps in a chain of which each builds on the last.
    int depth = 0;
    Grade grade = Grade::easy;
};
INQUEST_DESCRIBE(Puzzle, (seat, turn, hand, hand_sizes, clues, card, holder, proof, depth, grade))

struct DailyPuzzle {
    // Counted from 1 January 1970, in UTC.
    int day = 0;
    CardSet set;
    Puzzle puzzle;
};
INQUEST_DESCRIBE(DailyPuzzle, (day, set, puzzle))

}  // namespace inquest::manor
