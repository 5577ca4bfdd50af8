#pragma once

// How promising a position is, in a simplified game that is small enough to solve: outfits are independent
// of each other, and every walk is as likely to find a clue.

#include <compare>

namespace inquest::foxtrail {

struct SimplifiedGame {
    // The failed turns that would bring the fox home.
    int lives = 0;
    int clues_left = 0;
    int worn_unknown = 0;
    // The face-up suspects who fit the clues, and the hidden ones.
    int possible = 0;
    int hidden = 0;

    auto operator<=>(const SimplifiedGame&) const = default;
};

// A worth is the chance of winning times the expected number of suspects who fit the clues. So naming a
// possible suspect is worth 1, and the worths of a clue's two answers simply add.
inline constexpr double worth_of_accusing = 1;

// `finds` is the chance that this turn's walk reaches a clue.
double worth_of_searching(const SimplifiedGame& now, double finds);
double worth_of_revealing(const SimplifiedGame& now);

}  // namespace inquest::foxtrail
