#include "room/room.hpp"

#include <algorithm>
#include <cctype>

#include "content/names.hpp"

namespace inquest::room {

const Member* Room::member(MemberId id) const {
    const auto found = std::ranges::find(members, id, &Member::id);
    return found != members.end() ? &*found : nullptr;
}

const Member* Room::watcher(MemberId id) const {
    const auto found = std::ranges::find(watchers, id, &Member::id);
    return found != watchers.end() ? &*found : nullptr;
}

const Member* Room::namesake(MemberId id, const std::string& name) const {
    const auto found =
        std::ranges::find_if(members, [id, key = content::name_key(name)](const Member& other) {
            return other.id != id && content::name_key(other.name) == key;
        });
    return found != members.end() ? &*found : nullptr;
}

std::optional<Seat> Room::seat_of(MemberId id) const {
    for (Seat seat = 0; seat < std::ssize(chairs); ++seat) {
        if (std::ranges::count(chairs[seat].members, id) > 0) return seat;
    }
    return std::nullopt;
}

bool Room::is_on(const Device& device, MemberId id) const {
    const Member* person = member(id);
    return person != nullptr && person->device == device;
}

bool Room::has_member_on(const Device& device) const {
    return std::ranges::count(members, device, &Member::device) > 0;
}

bool Room::has_member_among(const std::set<Device>& devices) const {
    return std::ranges::any_of(members,
                               [&](const Member& member) { return devices.contains(member.device); });
}

bool Room::holds(const Device& device, Seat seat) const {
    return seat >= 0 && seat < std::ssize(chairs) &&
           std::ranges::any_of(chairs[seat].members, [&](MemberId id) { return is_on(device, id); });
}

std::vector<Seat> Room::seats_on(const Device& device) const {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < std::ssize(chairs); ++seat) {
        if (holds(device, seat)) seats.push_back(seat);
    }
    return seats;
}

bool Room::bars(const Device& device) const { return std::ranges::count(barred, device) > 0; }

bool Room::is_whole() const {
    const auto exists = [&](MemberId id) { return member(id) != nullptr; };
    const auto sitters_exist = [&](const Chair& chair) { return std::ranges::all_of(chair.members, exists); };
    return (members.empty() || exists(host)) && std::ranges::all_of(waiting, exists) &&
           std::ssize(chairs) <= most_seats && std::ranges::all_of(chairs, sitters_exist) &&
           std::ranges::all_of(campaigns, &Campaign::is_whole);
}

const Campaign* Room::campaign_in_play() const {
    const auto found = std::ranges::find_if(campaigns, [&](const Campaign& campaign) {
        return !campaign.chapters.empty() && campaign.chapters.back().table == table;
    });
    return found != campaigns.end() ? &*found : nullptr;
}

const std::string& Room::team_notes_key() const {
    const Campaign* campaign = campaign_in_play();
    return campaign != nullptr ? campaign->id : *table;
}

std::string tidy_code(std::string_view typed) {
    std::string code;
    for (const unsigned char letter : typed.substr(0, 32)) {
        if (std::isalnum(letter) != 0) code += static_cast<char>(std::toupper(letter));
    }
    return code;
}

}  // namespace inquest::room
