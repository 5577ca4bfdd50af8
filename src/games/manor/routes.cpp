#include "games/manor/routes.hpp"

namespace inquest::manor {

Routes::Routes(const Board& board, const Place& origin, int most_steps)
    : width_(board.width()),
      squares_(board.width() * board.height()),
      steps_(squares_ + board.rooms, unreachable),
      waypoints_{{origin}} {
    steps_[slot(origin)] = 0;
    for (int next = 0; next < std::ssize(waypoints_); ++next) {
        const Waypoint here = waypoints_[next];
        if (here.steps == most_steps || (next > 0 && room_of(here.place))) continue;
        for (const Place& place : board.neighbours(here.place)) {
            int& steps = steps_[slot(place)];
            if (steps != unreachable) continue;
            steps = here.steps + 1;
            waypoints_.push_back({place, steps, next});
        }
    }
}

}  // namespace inquest::manor
