#pragma once

#include "core/seat.hpp"
#include "games/foxtrail/board.hpp"
#include "games/foxtrail/phase.hpp"

namespace inquest::foxtrail {

struct TurnBegan {
    Seat seat = 0;
};
INQUEST_DESCRIBE(TurnBegan, (seat))

struct Rolled {
    Rolling roll;
};
INQUEST_DESCRIBE(Rolled, (roll))

struct FoxRan {
    int to = 0;
};
INQUEST_DESCRIBE(FoxRan, (to))

struct Walked {
    Seat seat = 0;
    Path path;
};
INQUEST_DESCRIBE(Walked, (seat, path))

struct Found {
    Thing thing = Thing::hat;
};
INQUEST_DESCRIBE(Found, (thing))

// Fleeting in memory mode.
struct Decoded {
    Clue clue;
};
INQUEST_DESCRIBE(Decoded, (clue))

struct Revealed {
    Card card = 0;
    Suspect suspect;
};
INQUEST_DESCRIBE(Revealed, (card, suspect))

struct Cleared {
    Card card = 0;
};
INQUEST_DESCRIBE(Cleared, (card))

struct Ended {
    Over over;
};
INQUEST_DESCRIBE(Ended, (over))

using Event = std::variant<TurnBegan, Rolled, FoxRan, Walked, Found, Decoded, Revealed, Cleared, Ended>;

}  // namespace inquest::foxtrail
