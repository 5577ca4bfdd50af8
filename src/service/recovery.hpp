#pragma once

// How people find their rooms again: by their own key, or through the server's owner.

#include "service/room_registry.hpp"

namespace inquest::service {

BOOST_DEFINE_ENUM_CLASS(RoomStatus, lobby, playing, over)

struct ListedPerson {
    std::string name;
    std::string avatar;
    // On the device whose rooms these are.
    bool here = false;
};
INQUEST_DESCRIBE(ListedPerson, (name, avatar, here))

// One of a device's rooms.
struct OwnRoom {
    std::string code;
    std::string game;
    std::vector<ListedPerson> people;
    std::optional<std::string> campaign;
    // That campaign is what is being played, or was chosen last.
    bool on_campaign = false;
    RoomStatus status = RoomStatus::lobby;
    std::string last_played;
};
INQUEST_DESCRIBE(OwnRoom, (code, game, people, campaign, on_campaign, status, last_played))

// A room as the server's owner sees it. One that cannot be read has no game and no people.
struct StoredRoom {
    std::string code;
    std::string game;
    std::vector<std::string> people;
    // In UTC, as 2025-03-09T18:30:00Z.
    std::string last_played;
    std::optional<std::string> campaign;
};
INQUEST_DESCRIBE(StoredRoom, (code, game, people, last_played, campaign))

// In UTC, from seconds since 1970.
std::string timestamp(std::int64_t seconds);

// Both lists have the most recently played room first.
std::vector<OwnRoom> own_rooms(const std::vector<store::ListedRoom>& listed, const room::Device& device);
std::vector<StoredRoom> stored_rooms(store::Database& database);

// The path and fragment of a link that gives the room's hosting, once. Any earlier one stops working.
Refusable<std::string> make_hosting_link(store::Database& database, std::string_view typed_code);

void use_hosting_link(RoomRegistry& registry, std::string_view typed_code, const std::string& pass,
                      const room::Device& device, const Callback<>& done);

}  // namespace inquest::service
