#pragma once

// Finding rooms, and handing them back. These need no server, so commands can use them too.

#include <optional>

#include "store/database.hpp"
#include "store/rows.hpp"

namespace inquest::store {

struct ListedRoom {
    RoomRow row;
    // Its latest move, or its latest change if it has had no move, in Unix seconds.
    std::int64_t last_played = 0;
};

// A page of all rooms, in order of code.
std::vector<ListedRoom> list_rooms(Database& database, const std::string& after_code, int most);
std::vector<ListedRoom> list_rooms_of(Database& database, const std::string& device, int most);

// Replaces any earlier pass for the room. It is false if there is no such room.
bool set_hosting_pass(Database& database, const std::string& room, const std::string& digest);

std::optional<std::string> server_address(Database& database);

}  // namespace inquest::store
