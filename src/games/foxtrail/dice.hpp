#pragma once

#include <array>

#include "core/describe.hpp"

namespace inquest::foxtrail {

BOOST_DEFINE_ENUM_CLASS(Goal, clues, suspects)
BOOST_DEFINE_ENUM_CLASS(Face, eye, paw, two_paws)

inline constexpr std::array die{Face::eye, Face::eye, Face::eye, Face::paw, Face::paw, Face::two_paws};
inline constexpr int most_rolls = 3;

using Dice = std::array<Face, 3>;

constexpr bool matches(Face face, Goal goal) { return (face == Face::eye) == (goal == Goal::suspects); }

// Every die that does not match is rolled again. `roll_one` gives the next face.
constexpr Dice roll_again(Dice dice, Goal goal, auto roll_one) {
    for (Face& face : dice) {
        if (!matches(face, goal)) face = roll_one();
    }
    return dice;
}

}  // namespace inquest::foxtrail
