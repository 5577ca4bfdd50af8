#include "store/other_nodes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <iterator>
#include <sstream>

namespace inquest::store {

void announce(Database& database, const std::string& node, std::span<const std::string> rooms) {
    // A payload holds under 8,000 bytes.
    constexpr std::size_t most_rooms = 200;
    for (std::size_t first = 0; first < rooms.size(); first += most_rooms) {
        const auto some = rooms.subspan(first, std::min(most_rooms, rooms.size() - first));
        database.run("SELECT pg_notify('inquest', ?1)", {fmt::format("{} {}", node, fmt::join(some, " "))});
    }
}

std::set<std::string> devices_elsewhere(Database& database, const std::string& node,
                                        const std::string& room) {
    std::set<std::string> devices;
    for (const auto& row :
         database.run("SELECT devices FROM presence WHERE room = ?1 AND node <> ?2", {room, node}))
        std::ranges::move(words_of(row[0]), std::inserter(devices, devices.end()));
    return devices;
}

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace inquest::store
