#pragma once

#include <limits>

#include "games/manor/board.hpp"

namespace inquest::manor {

// A place on a shortest walk. `from` is the index of the waypoint before it.
struct Waypoint {
    Place place;
    int steps = 0;
    int from = 0;
};

// The shortest walks from one place along the corridors. A walk may end in a room but not cross one.
class Routes {
public:
    static constexpr int unreachable = std::numeric_limits<int>::max() / 2;

    Routes(const Board& board, const Place& origin, int most_steps = unreachable);

    // Nearest first, starting with the origin.
    const std::vector<Waypoint>& waypoints() const { return waypoints_; }

    int steps_to(const Place& place) const { return steps_[slot(place)]; }

private:
    int slot(const Place& place) const {
        const auto* square = std::get_if<Square>(&place);
        return square != nullptr ? square->y * width_ + square->x : squares_ + std::get<InRoom>(place).room;
    }

    int width_;
    int squares_;
    std::vector<int> steps_;
    std::vector<Waypoint> waypoints_;
};

}  // namespace inquest::manor
