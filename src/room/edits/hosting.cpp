// Who hosts a room, and which device each member is on.

#include <algorithm>

#include "core/crypto.hpp"
#include "room/edits/edits.hpp"

namespace inquest::room {
namespace {

Member& member_in(Room& room, MemberId id) { return *std::ranges::find(room.members, id, &Member::id); }

bool holds_a_story(const Room& room) {
    const auto has_progress = [](const Campaign& campaign) { return campaign.head.has_value(); };
    return room.campaign_in_play() != nullptr || std::ranges::any_of(room.campaigns, has_progress);
}

// A host can see any hand by taking its seat, and can shut the others out of a campaign.
Refusable<> check_takeover(const RoomState& state, const Sender& sender, const Member& heir) {
    const Room& room = *state.room;
    const auto present = std::ranges::find_if(room.members, [&](const Member& member) {
        return member.device != sender.device && room.seat_of(member.id) &&
               sender.online->contains(member.device);
    });
    const bool player_is_present = present != room.members.end();
    if (!room.seat_of(heir.id) && (player_is_present || state.has_secrets()))
        return refuse("Only a player with a seat can take over this game.");
    // Members are listed in the order in which they were let in.
    if (holds_a_story(room) && player_is_present && &*present < &heir)
        return refuse("{} has been in this campaign longer, and can take over.", present->name);
    if (!sender.host_away) return refuse("You can take over once the host has been away for a minute.");
    return {};
}

void claim_hosting_as(Draft& draft, Room& room, MemberId id, const Device& device) {
    if (const Member& member = *room.member(id); member.device != device) {
        draft.writes.emplace_back(store::CopyScores{member.device, device, member.name});
        move_member(draft, room, id, device);
    }
    room.claimant.reset();
    if (room.host != id) make_host(draft, room, id);
}

}  // namespace

Refusable<> check_host(const Room& room, const Sender& sender) {
    if (room.is_on(sender.device, room.host)) return {};
    return refuse("Only the host can do that.");
}

void make_host(Draft& draft, Room& room, MemberId id) {
    room.host = id;
    draft.announce(fmt::format("{} is now the host.", room.member(id)->name));
}

void move_member(Draft& draft, Room& room, MemberId id, const Device& device) {
    std::erase_if(room.watchers, [&](const Member& watcher) { return watcher.device == device; });
    Member& member = member_in(room, id);
    member.device = device;
    member.pass.reset();
    draft.announce(fmt::format("{} has moved to another device.", member.name));
}

Refusable<> grant_hosting(Draft& draft, const Device& device) {
    Room room = *draft.state.room;
    std::erase(room.barred, device);
    std::erase_if(room.watchers, [&](const Member& watcher) { return watcher.device == device; });
    room.claimant = device;
    // Where it is plain who this is, they need not be asked.
    const auto own = std::ranges::find(room.members, device, &Member::device);
    if (own != room.members.end()) {
        claim_hosting_as(draft, room, room.is_on(device, room.host) ? room.host : own->id, device);
    } else if (room.members.size() == 1) {
        claim_hosting_as(draft, room, room.host, device);
    }
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const PassHosting& pass) {
    Room room = *draft.state.room;
    if (room.watcher(pass.member) != nullptr)
        return refuse("A watcher cannot host. A member must let them in first.");
    const Member* heir = draft.state.room->member(pass.member);
    if (heir == nullptr) return refuse("That player has left.");
    if (room.claimant == sender.device) {
        claim_hosting_as(draft, room, heir->id, sender.device);
        return draft.save_room(std::move(room));
    }
    if (auto host = check_host(room, sender); !host) {
        if (heir->device != sender.device) return host;
        if (auto entitled = check_takeover(draft.state, sender, *heir); !entitled) return entitled;
    }
    make_host(draft, room, heir->id);
    return draft.save_room(std::move(room));
}

// The pass is the secret whose digest names this request. The session answers with it, and nothing stores it.
Refusable<> edit(Draft& draft, const Sender& sender, const OfferMove& offer) {
    Room room = *draft.state.room;
    if (!room.is_on(sender.device, offer.member)) return refuse("That player is not on this device.");
    member_in(room, offer.member).pass = sender.request;
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const ClaimMove& claim) {
    Room room = *draft.state.room;
    const auto mover = std::ranges::find(room.members, std::optional(digest(claim.pass)), &Member::pass);
    if (mover == room.members.end())
        return refuse("That link has been used, or a newer one has replaced it.");
    move_member(draft, room, mover->id, sender.device);
    return draft.save_room(std::move(room));
}

}  // namespace inquest::room
