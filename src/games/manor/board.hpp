#pragma once

#include <string>
#include <variant>

#include "games/manor/cards.hpp"

namespace inquest::manor {

// Counted from the top left.
struct Square {
    int x = 0;
    int y = 0;
    bool operator==(const Square&) const = default;
};
INQUEST_DESCRIBE(Square, (x, y))

struct InRoom {
    Room room = 0;
    bool operator==(const InRoom&) const = default;
};
INQUEST_DESCRIBE(InRoom, (room))

using Place = std::variant<Square, InRoom>;

struct Door {
    Square outside;
    Square inside;
    Room room = 0;
};
INQUEST_DESCRIBE(Door, (outside, inside, room))

struct Passage {
    Room one = 0;
    Room other = 0;
};
INQUEST_DESCRIBE(Passage, (one, other))

struct Board {
    static constexpr char corridor = '.';
    static constexpr char wall = '#';

    // A character a square: corridor, wall, or the letter of a room, with A for room 0.
    std::vector<std::string> rows;
    int rooms = 0;
    std::vector<Door> doors;
    std::vector<Square> starts;
    std::vector<Passage> passages;

    int width() const { return static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }

    // Everything off the board is wall.
    char at(Square square) const;
    std::optional<Room> room_at(Square square) const;
    std::optional<Room> passage_from(Room room) const;

    // The places one step away. Passing through a door, either way, is a step.
    std::vector<Place> neighbours(const Place& place) const;
};
INQUEST_DESCRIBE(Board, (rows, rooms, doors, starts, passages))

std::optional<Room> room_of(const Place& place);

}  // namespace inquest::manor
