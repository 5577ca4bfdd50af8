#pragma once

#include "games/manor/coach/puzzle.hpp"
#include "games/manor/events.hpp"

namespace inquest::manor {

// Why a guess was wasted, judged on what the guesser could prove before making it.
//   answer_known: that each player who passed had to, and that whoever showed a card held that very card.
//   already_solved: what is in the envelope.
BOOST_DEFINE_ENUM_CLASS(Waste, answer_known, already_solved)

struct ReviewedGuess {
    Theory theory;
    std::vector<Seat> passed;
    std::optional<Seat> shown_by;
    std::optional<Card> shown;
    std::optional<Waste> wasted;
    // The best guess on the same knowledge, and on the board in the same room, if it would have told more.
    std::optional<Theory> better;
};
INQUEST_DESCRIBE(ReviewedGuess, (theory, passed, shown_by, shown, wasted, better))

struct ReviewedAccusation {
    Theory theory;
    bool right = false;
    // Its chance on what the accuser knew, and how many solutions fitted that.
    std::optional<double> chance;
    std::optional<int> solutions;
};
INQUEST_DESCRIBE(ReviewedAccusation, (theory, right, chance, solutions))

// A turn, and how things stood after it. Counts and chances are absent where a large set has too many deals.
struct ReviewedTurn {
    // Absent for the deal.
    std::optional<Seat> seat;
    std::optional<Dice> dice;
    std::vector<Moved> moves;
    std::optional<ReviewedGuess> guess;
    std::optional<ReviewedAccusation> accusation;
    // For each seat: its piece, except in the quick game, and how many solutions fit what it has seen.
    std::vector<Place> places;
    std::vector<std::optional<int>> solutions;
};
INQUEST_DESCRIBE(ReviewedTurn, (seat, dice, moves, guess, accusation, places, solutions))

struct ReviewedPlayer {
    std::vector<Card> hand;
    // The first turn after which, while still in the game, they could have proved the solution.
    std::optional<int> could_know;
    // How they could have, addressed to them.
    std::vector<ProofStep> proof;
};
INQUEST_DESCRIBE(ReviewedPlayer, (hand, could_know, proof))

struct Review {
    Theory envelope;
    std::vector<ReviewedPlayer> players;
    // By number: the deal comes first, as turn 0.
    std::vector<ReviewedTurn> turns;
    std::vector<Puzzle> puzzles;
};
INQUEST_DESCRIBE(Review, (envelope, players, turns, puzzles))

}  // namespace inquest::manor
