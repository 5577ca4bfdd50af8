#pragma once

#include <string>

#include "core/seat.hpp"
#include "games/manor/cards.hpp"

namespace inquest::manor {

// A chance is 0 or 1 only where that is proved.
struct CardOdds {
    std::vector<double> seats;
    double envelope = 0;
};
INQUEST_DESCRIBE(CardOdds, (seats, envelope))

// The rules know no names, so the text has "{seat:2}" for a player and "{card:7}" for a card.
struct ProofStep {
    std::string text;
    // How many suppositions it is made under.
    int depth = 0;
};
INQUEST_DESCRIBE(ProofStep, (text, depth))

// That a seat, or else the envelope, holds or lacks a card.
struct Deduction {
    Card card = 0;
    std::optional<Seat> seat;
    bool held = true;
    std::string verdict;
    std::vector<ProofStep> proof;
};
INQUEST_DESCRIBE(Deduction, (card, seat, held, verdict, proof))

// What to do next, and why.
struct Suggestion {
    std::string text;
    // Absent once there is nothing left to ask.
    std::optional<Theory> guess;
    std::vector<std::string> reasons;
};
INQUEST_DESCRIBE(Suggestion, (text, guess, reasons))

struct Hint {
    // For each card. Absent while a large set has too many deals to count quickly.
    std::optional<std::vector<CardOdds>> odds;
    // Simplest first, and all of them, as only the browser knows what the notebook shows. A card outside
    // one's hand has one that says where it is, if that can be proved, or else one for each place it is not.
    std::vector<Deduction> deductions;
    Suggestion suggestion;
};
INQUEST_DESCRIBE(Hint, (odds, deductions, suggestion))

}  // namespace inquest::manor
