#pragma once

#include <variant>

#include "games/foxtrail/board.hpp"
#include "games/foxtrail/dice.hpp"
#include "games/foxtrail/suspects.hpp"

namespace inquest::foxtrail {

// Says what to look for, and makes the first roll.
struct Declare {
    Goal goal = Goal::clues;
};
INQUEST_DESCRIBE(Declare, (goal))

struct Roll {};
INQUEST_DESCRIBE(Roll, ())

struct Walk {
    Square to;
};
INQUEST_DESCRIBE(Walk, (to))

struct Decode {};
INQUEST_DESCRIBE(Decode, ())

struct Reveal {
    Card card = 0;
};
INQUEST_DESCRIBE(Reveal, (card))

struct Clear {
    Card card = 0;
};
INQUEST_DESCRIBE(Clear, (card))

struct EndTurn {};
INQUEST_DESCRIBE(EndTurn, ())

struct Accuse {
    Card card = 0;
};
INQUEST_DESCRIBE(Accuse, (card))

using Action = std::variant<Declare, Roll, Walk, Decode, Reveal, Clear, EndTurn, Accuse>;

}  // namespace inquest::foxtrail
