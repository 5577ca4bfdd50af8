#include <algorithm>

#include "core/variant.hpp"
#include "games/manor/routes.hpp"
#include "games/manor/rules/turn.hpp"

namespace inquest::manor {
namespace {

// Pieces pass through each other but do not share a square. A room holds any number.
bool is_taken(const State& state, const Place& place) {
    const auto stands_there = [&](const Player& player) {
        return &player != &state.mover() && player.place == place;
    };
    return is<Square>(place) && std::ranges::any_of(state.players, stands_there);
}

// A piece that starts in a room must leave it, unless rivals fill every square within its roll.
std::vector<Reach> reach_of(const State& state, int steps) {
    const Place& origin = state.mover().place;
    const Routes routes(*state.scene->board, origin, steps);
    std::vector<Reach> reach;
    reach.reserve(routes.waypoints().size());
    for (const Waypoint& waypoint : routes.waypoints()) {
        const bool may_stop = waypoint.steps > 0 && !is_taken(state, waypoint.place);
        reach.push_back({waypoint.place, waypoint.steps, waypoint.from, may_stop});
    }
    reach.front().may_stop = is<Square>(origin) || std::ranges::none_of(reach, &Reach::may_stop);
    return reach;
}

Approach approach(const std::vector<Reach>& reach, Room room, const Routes& from_room) {
    Approach best{room, 0, Routes::unreachable};
    for (int stop = 0; stop < std::ssize(reach); ++stop) {
        const int remaining = from_room.steps_to(reach[stop].place);
        if (reach[stop].may_stop && remaining < best.remaining) best = {room, stop, remaining};
    }
    return best;
}

Refusable<> check_path(const State& state, const std::vector<Place>& path, int steps) {
    if (std::ssize(path) > steps) return refuse("That is {} steps, and you rolled {}.", path.size(), steps);
    const Place& origin = state.mover().place;
    if (path.empty() && !reach_of(state, steps).front().may_stop) return refuse("You must leave the room.");
    const Place* here = &origin;
    for (const Place& next : path) {
        if (here != &origin && room_of(*here)) return refuse("Entering a room ends your move.");
        if (std::ranges::count(state.scene->board->neighbours(*here), next) == 0) {
            return refuse("Move one square at a time, up, down or sideways, and use the doors.");
        }
        if (room_of(next) && next == origin) return refuse("You cannot go back into the room you just left.");
        here = &next;
    }
    if (is_taken(state, *here)) return refuse("Someone is standing on that square.");
    return {};
}

// Entering a room ends the move, however many steps are left, and earns a guess.
Events<Event> travel(State& state, Travel how, std::vector<Place> path) {
    Player& mover = state.mover();
    const Place origin = mover.place;
    path.insert(path.begin(), origin);
    mover.place = path.back();
    mover.left = mover.place != origin ? room_of(origin) : std::nullopt;
    Events<Event> events{{Moved{state.active, how, std::move(path)}}};
    const auto entered = mover.place != origin ? room_of(mover.place) : std::nullopt;
    if (!entered) return end_turn(state, std::move(events));
    state.phase = MayGuess{*entered};
    return events;
}

}  // namespace

Outcome<Event> play(State& state, const Roll& /*roll*/) {
    if (!state.scene->board) return refuse("The quick game has no dice.");
    if (!is<TurnStart>(state.phase)) return not_now(state, "roll");
    const Dice dice{1 + state.dice.below(6), 1 + state.dice.below(6)};
    state.phase = Moving{dice};
    return Events<Event>{{Rolled{state.active, dice}}};
}

Outcome<Event> play(State& state, const Walk& walk) {
    const auto* moving = std::get_if<Moving>(&state.phase);
    if (moving == nullptr) return not_now(state, "move");
    if (auto legal = check_path(state, walk.path, moving->steps()); !legal) return refusal_of(legal);
    return travel(state, Travel::walked, walk.path);
}

Outcome<Event> play(State& state, const Dash& dash) {
    const auto* moving = std::get_if<Moving>(&state.phase);
    if (moving == nullptr) return not_now(state, "move");
    if (!moving->double_six()) return refuse("Only a double six takes you straight to a room.");
    if (!state.scene->set.of(Category::room).has(dash.room)) return refuse("There is no such room.");
    if (room_of(state.mover().place) == dash.room) return refuse("You must leave the room.");
    return travel(state, Travel::dashed, {InRoom{dash.room}});
}

Outcome<Event> play(State& state, const TakePassage& /*passage*/) {
    if (!is<TurnStart>(state.phase)) return not_now(state, "take a passage");
    const auto far_end = passage_for(state);
    if (!far_end) return refuse("There is no secret passage here.");
    return travel(state, Travel::passage, {InRoom{*far_end}});
}

std::optional<Room> passage_for(const State& state) {
    const auto room = room_of(state.mover().place);
    return room ? state.scene->board->passage_from(*room) : std::nullopt;
}

ToMove moves_for(const State& state, const Moving& moving) {
    const Board& board = *state.scene->board;
    ToMove moves{reach_of(state, moving.steps())};
    for (Room room = 0; room < board.rooms; ++room) {
        moves.approaches.push_back(approach(moves.reach, room, state.scene->from_room[room]));
        if (moving.double_six() && room_of(state.mover().place) != room) moves.dash_to.push_back(room);
    }
    return moves;
}

}  // namespace inquest::manor
