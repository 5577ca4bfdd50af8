#pragma once

// Where a turn stands. All of it is public.

#include "games/manor/events.hpp"

namespace inquest::manor {

struct TurnStart {};
INQUEST_DESCRIBE(TurnStart, ())

struct Moving {
    Dice dice{};

    int steps() const { return dice[0] + dice[1]; }
    bool double_six() const { return steps() == 12; }
};
INQUEST_DESCRIBE(Moving, (dice))

struct MayGuess {
    Room room = 0;
};
INQUEST_DESCRIBE(MayGuess, (room))

struct Showing {
    Theory theory;
    Seat asked = 0;
};
INQUEST_DESCRIBE(Showing, (theory, asked))

// After one's own guess, where the options allow it.
struct MayAccuse {};
INQUEST_DESCRIBE(MayAccuse, ())

struct Over {
    std::optional<Seat> winner;
};
INQUEST_DESCRIBE(Over, (winner))

using Phase = std::variant<TurnStart, Moving, MayGuess, Showing, MayAccuse, Over>;

}  // namespace inquest::manor
