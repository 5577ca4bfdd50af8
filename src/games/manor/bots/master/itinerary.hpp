#pragma once

#include "games/manor/manor.hpp"

namespace inquest::manor {

// Weighs places on the board by the guesses that they lead to, this turn and next.
class Itinerary {
public:
    // `worths` has, for each room, the worth of the best guess there.
    Itinerary(const Board& board, std::vector<double> worths);

    // Whether a guess in this room, with no roll, beats rolling from where the piece stands.
    bool beats_rolling(Room room, const Place& here) const;
    Action best_move(const ToMove& moves) const;

private:
    double prospects(const Place& place) const;
    double worth_of_stopping(const Place& place, bool entered) const;

    std::vector<double> worths_;
    std::vector<Routes> from_room_;
};

}  // namespace inquest::manor
