#pragma once

// Where a turn stands. All of it is public.

#include <variant>

#include "games/foxtrail/dice.hpp"
#include "games/foxtrail/suspects.hpp"

namespace inquest::foxtrail {

struct Choosing {};
INQUEST_DESCRIBE(Choosing, ())

struct Rolling {
    Goal goal = Goal::clues;
    Dice dice{};
    int rolls = 0;
};
INQUEST_DESCRIBE(Rolling, (goal, dice, rolls))

struct Walking {
    int steps = 0;
};
INQUEST_DESCRIBE(Walking, (steps))

// The marker is in the decoder, which is still shut.
struct Decoding {
    Thing thing = Thing::hat;
};
INQUEST_DESCRIBE(Decoding, (thing))

struct Revealing {
    int left = 0;
};
INQUEST_DESCRIBE(Revealing, (left))

// Comparing suspects with clues. After a search, the decoder stands open at the new clue.
struct Checking {
    std::optional<Clue> clue;
};
INQUEST_DESCRIBE(Checking, (clue))

BOOST_DEFINE_ENUM_CLASS(Ending, accused, one_left, escaped)

struct Over {
    Ending ending = Ending::escaped;
    Card thief = 0;
    // Whoever was accused, or left until last.
    std::optional<Card> named;

    bool won() const { return named == thief; }
};
INQUEST_DESCRIBE(Over, (ending, thief, named))

using Phase = std::variant<Choosing, Rolling, Walking, Decoding, Revealing, Checking, Over>;

}  // namespace inquest::foxtrail
