#pragma once

#include <array>

#include "core/seat.hpp"
#include "games/manor/board.hpp"

namespace inquest::manor {

using Dice = std::array<int, 2>;

struct TurnBegan {
    Seat seat = 0;
    int turn = 0;
};
INQUEST_DESCRIBE(TurnBegan, (seat, turn))

struct Rolled {
    Seat seat = 0;
    Dice dice{};
};
INQUEST_DESCRIBE(Rolled, (seat, dice))

BOOST_DEFINE_ENUM_CLASS(Travel, walked, dashed, passage, pulled)

// The path starts where the piece stood.
struct Moved {
    Seat seat = 0;
    Travel how = Travel::walked;
    std::vector<Place> path;
};
INQUEST_DESCRIBE(Moved, (seat, how, path))

struct Guessed {
    Seat seat = 0;
    Theory theory;
};
INQUEST_DESCRIBE(Guessed, (seat, theory))

struct Passed {
    Seat seat = 0;
    Seat asker = 0;
    Theory theory;
};
INQUEST_DESCRIBE(Passed, (seat, asker, theory))

// Only the two players concerned are told the card.
struct Showed {
    Seat seat = 0;
    Seat asker = 0;
    Theory theory;
    std::optional<Card> card;
};
INQUEST_DESCRIBE(Showed, (seat, asker, theory, card))

struct Accused {
    Seat seat = 0;
    Theory theory;
    bool right = false;
};
INQUEST_DESCRIBE(Accused, (seat, theory, right))

using Event = std::variant<TurnBegan, Rolled, Moved, Guessed, Passed, Showed, Accused>;

}  // namespace inquest::manor
