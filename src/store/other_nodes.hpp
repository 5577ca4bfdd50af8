#pragma once

#include <set>

#include "store/database.hpp"

namespace inquest::store {

// Asks the other nodes to look at these rooms, once the transaction commits.
void announce(Database& database, const std::string& node, std::span<const std::string> rooms);

// The devices that other nodes have in the room.
std::set<std::string> devices_elsewhere(Database& database, const std::string& node, const std::string& room);

// Lists of rooms and of devices pass between nodes as words with spaces between.
std::vector<std::string> words_of(const std::string& text);

}  // namespace inquest::store
