#pragma once

#include "games/manor/board.hpp"

namespace inquest::manor {

struct Roll {};
INQUEST_DESCRIBE(Roll, ())

// Each place stepped on, in order, leaving out where the piece stands.
struct Walk {
    std::vector<Place> path;
};
INQUEST_DESCRIBE(Walk, (path))

// Straight to a room, after a double six.
struct Dash {
    Room room = 0;
};
INQUEST_DESCRIBE(Dash, (room))

struct TakePassage {};
INQUEST_DESCRIBE(TakePassage, ())

struct Guess {
    Theory theory;
};
INQUEST_DESCRIBE(Guess, (theory))

struct Show {
    Card card = 0;
};
INQUEST_DESCRIBE(Show, (card))

struct Pass {};
INQUEST_DESCRIBE(Pass, ())

struct Accuse {
    Theory theory;
};
INQUEST_DESCRIBE(Accuse, (theory))

struct EndTurn {};
INQUEST_DESCRIBE(EndTurn, ())

using Action = std::variant<Roll, Walk, Dash, TakePassage, Guess, Show, Pass, Accuse, EndTurn>;

}  // namespace inquest::manor
