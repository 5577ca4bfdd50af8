#include "games/manor/board.hpp"

namespace inquest::manor {

char Board::at(Square square) const {
    const bool on_board = square.x >= 0 && square.x < width() && square.y >= 0 && square.y < height();
    return on_board ? rows[square.y][square.x] : wall;
}

std::optional<Room> Board::room_at(Square square) const {
    const char mark = at(square);
    return mark >= 'A' && mark <= 'Z' ? std::optional(mark - 'A') : std::nullopt;
}

std::optional<Room> Board::passage_from(Room room) const {
    for (const auto [one, other] : passages) {
        if (one == room) return other;
        if (other == room) return one;
    }
    return std::nullopt;
}

std::vector<Place> Board::neighbours(const Place& place) const {
    std::vector<Place> near;
    near.reserve(4);
    if (const auto room = room_of(place)) {
        for (const Door& door : doors) {
            if (door.room == *room) near.emplace_back(door.outside);
        }
        return near;
    }
    const auto [x, y] = std::get<Square>(place);
    for (const Square next : {Square{x, y - 1}, Square{x + 1, y}, Square{x, y + 1}, Square{x - 1, y}}) {
        if (at(next) == corridor) near.emplace_back(next);
    }
    for (const Door& door : doors) {
        if (door.outside == Square{x, y}) near.emplace_back(InRoom{door.room});
    }
    return near;
}

std::optional<Room> room_of(const Place& place) {
    const auto* inside = std::get_if<InRoom>(&place);
    return inside != nullptr ? std::optional(inside->room) : std::nullopt;
}

}  // namespace inquest::manor
