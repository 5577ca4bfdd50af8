#pragma once

// How a room changes. Nothing here touches a database, a socket, a clock or a thread, and a draft is thrown
// away if it is refused.

#include "content/library.hpp"
#include "room/requests.hpp"
#include "room/room_state.hpp"

namespace inquest::room {

// What can be played. The library is asked for only when a game starts.
struct Content {
    Games games;
    std::function<std::shared_ptr<const content::Library>()> library;
};

struct Sender {
    Device device;
    // A digest that is the same whenever this device resends this request, and for no other.
    std::string request;
    Content content;
    // The host has been gone long enough for a player to take over.
    bool host_away = false;
    Online online = std::make_shared<std::set<Device>>();
};

Refusable<> apply_request(Draft& draft, const Sender& sender, const Request& request);

// A room in which a writer tries one of the studio's drafts.
struct Trial {
    std::string draft;
    // The first seat has made these by the time that the room opens.
    std::vector<Json> moves;
};

Refusable<Draft> create_room(const NewRoom& order, std::string code, const Content& content,
                             const std::optional<Trial>& trial = {});

// For a device that has opened a link from the server's owner.
Refusable<> grant_hosting(Draft& draft, const Device& device);

// A move by a person or a bot, with the scores if it ends the game.
Refusable<> make_move(Draft& draft, Games games, const Act& act, const std::string& request);

Refusable<Device> device_of(const std::string& key);
Refusable<std::string> tidy_name(const std::string& name);

}  // namespace inquest::room
