#pragma once

#include "service/room_registry.hpp"

namespace inquest::service {

struct Clearing {
    std::chrono::days idle{180};
    // Otherwise only rooms in which nothing was ever played or written are cleared.
    bool even_if_played = false;
};

// Deletes each room in which nothing has been changed or played for so long, unless it has a campaign, is
// open on this node, or cannot be read. Scores are not kept in rooms. It calls back with how many went.
void clear_idle_rooms(RoomRegistry& registry, const Clearing& rule, const std::function<void(int)>& done);

// Does so after each hour that the loop runs. A server that has been off for months may have been started to
// resume a game, so it does not begin at once.
void keep_clearing(RoomRegistry& registry, const Clearing& rule);

}  // namespace inquest::service
