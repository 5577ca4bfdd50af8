#include "games/manor/bots/master/itinerary.hpp"

#include <algorithm>
#include <cmath>

namespace inquest::manor {
namespace {

// What a guess is worth for each turn that it must wait.
constexpr double next_turn = 0.7;
constexpr double missed_turn = 0.5;
constexpr int double_six = 12;
constexpr double mean_roll = 7;

double chance_of(int roll) { return (6 - std::abs(roll - 7)) / 36.0; }

}  // namespace

Itinerary::Itinerary(const Board& board, std::vector<double> worths) : worths_(std::move(worths)) {
    for (Room room = 0; room < board.rooms; ++room) from_room_.emplace_back(board, InRoom{room});
}

bool Itinerary::beats_rolling(Room room, const Place& here) const { return worths_[room] >= prospects(here); }

Action Itinerary::best_move(const ToMove& moves) const {
    Action best;
    double most = -1;
    const auto is_better = [&](const Place& place, bool entered) {
        const double worth = worth_of_stopping(place, entered);
        return worth > std::exchange(most, std::max(most, worth));
    };
    for (int stop = 0; stop < std::ssize(moves.reach); ++stop) {
        const Reach& reach = moves.reach[stop];
        if (reach.may_stop && is_better(reach.place, stop > 0)) best = Walk{moves.path_to(stop)};
    }
    for (const Room room : moves.dash_to) {
        if (is_better(InRoom{room}, true)) best = Dash{room};
    }
    return best;
}

// The worth of the best room to head for from here, averaged over the dice.
double Itinerary::prospects(const Place& place) const {
    std::array<double, double_six + 1> best{};
    for (Room room = 0; room < std::ssize(worths_); ++room) {
        const int steps = from_room_[room].steps_to(place);
        for (int roll = 2; roll <= double_six; ++roll) {
            // The room that the piece is in takes one turn to leave and another to enter.
            const bool reached = steps > 0 && (steps <= roll || roll == double_six);
            const double wait = reached ? 1 : missed_turn / (1 + std::max(0, steps - roll) / mean_roll);
            best[roll] = std::max(best[roll], wait * worths_[room]);
        }
    }
    double mean = 0;
    for (int roll = 2; roll <= double_six; ++roll) mean += chance_of(roll) * best[roll];
    return mean;
}

double Itinerary::worth_of_stopping(const Place& place, bool entered) const {
    const auto room = room_of(place);
    return (entered && room ? worths_[*room] : 0) + next_turn * prospects(place);
}

}  // namespace inquest::manor
