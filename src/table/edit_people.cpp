#include <algorithm>

#include "content/names.hpp"
#include "core/crypto.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "table/edits.hpp"
#include "table/seating.hpp"

namespace inquest::table {
namespace {

constexpr int longest_name = 16;
constexpr int longest_chat_line = 500;
constexpr std::size_t most_members = 32;
constexpr std::size_t most_barred = 200;

Member& member_in(Room& room, MemberId id) { return *std::ranges::find(room.members, id, &Member::id); }

Refusable<> check_own(const Room& room, const Sender& sender, MemberId id) {
    if (room.is_on(sender.device, id)) return {};
    return refuse("That player is not on this device.");
}

Refusable<> introduce(Room& room, MemberId id, const std::string& name, const std::string& avatar) {
    const auto tidy = tidy_name(name);
    if (!tidy) return refusal_of(tidy);
    const auto namesake = [&](const Member& other) {
        return other.id != id && content::name_key(other.name) == content::name_key(*tidy);
    };
    if (std::ranges::any_of(room.members, namesake)) {
        return refuse("Someone here is already called {}. Choose another name.", in_quotes(*tidy));
    }
    if (avatar.size() > 32 ||
        avatar.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        return refuse("An avatar is named by up to 32 small letters, digits and hyphens.");
    }
    member_in(room, id).name = *tidy;
    member_in(room, id).avatar = avatar;
    return {};
}

bool holds_a_story(const Room& room) {
    const auto has_progress = [](const Campaign& campaign) { return campaign.head.has_value(); };
    return room.campaign_in_play() != nullptr || std::ranges::any_of(room.campaigns, has_progress);
}

// A host can see any hand by taking its seat, so guessing the code must not be enough to become one. But a
// finished game has no secrets, and a campaign must outlive all of its first devices.
Refusable<> check_heir(const RoomState& state, const Sender& sender, MemberId heir) {
    const Room& room = *state.room;
    const auto present = std::ranges::find_if(room.members, [&](const Member& member) {
        return member.device != sender.device && room.seat_of(member.id) &&
               sender.online->contains(member.device);
    });
    const bool secrets = state.in_play() || state.fault;
    if (!room.seat_of(heir) && (present != room.members.end() || (secrets && !holds_a_story(room))))
        return refuse("Only a player with a seat can take over this game.");
    // Between cases any newcomer gets a seat, and as host could shut the team out of its campaign.
    if (holds_a_story(room) && present != room.members.end() && present->id < heir)
        return refuse("{} has been in this campaign longer, and can take over.", present->name);
    return {};
}

}  // namespace

Refusable<Device> device_of(const std::string& key) {
    if (key.size() < 32 || key.size() > 128) return refuse("A device's key is 32 to 128 random characters.");
    return digest(key);
}

Refusable<std::string> tidy_name(const std::string& name) {
    std::string tidy = tidy_line(name);
    if (content::name_key(tidy).empty()) return refuse("Enter a name.");
    if (length_of(tidy) > longest_name) return refuse("A name can have {} characters at most.", longest_name);
    return tidy;
}

Refusable<> check_host(const Room& room, const Sender& sender) {
    if (room.is_on(sender.device, room.host)) return {};
    return refuse("Only the host can do that.");
}

Refusable<> edit(Draft& draft, const Sender& sender, const Join& join) {
    Room room = *draft.state.room;
    if (room.members.size() == most_members)
        return refuse("This room is full: it holds {} people.", most_members);
    const auto game = game_of(room, sender);
    if (!game) return refusal_of(game);
    const MemberId id = room.next_member++;
    if (room.members.empty()) room.host = id;
    room.members.push_back({.id = id, .device = sender.device});
    if (auto named = introduce(room, id, join.name, join.avatar); !named) return named;

    room.waiting.push_back(id);
    if (room.table) {
        draft.announce(fmt::format("{} has arrived, and is watching.", room.member(id)->name));
    } else {
        const auto pick = (*game)->complete_pick(join.pick.value_or(Json{}));
        if (!pick) return refusal_of(pick);
        seat_the_waiting(draft, room, **game);
        if (std::ranges::count(room.waiting, id) == 0) room.chairs[*room.seat_of(id)].pick = *pick;
    }
    draft.reply = encode(id);
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const Rename& rename) {
    Room room = *draft.state.room;
    return check_own(room, sender, rename.member)
        .and_then([&] { return introduce(room, rename.member, rename.name, rename.avatar); })
        .and_then([&] { return draft.save_room(std::move(room)); });
}

Refusable<> edit(Draft& draft, const Sender& sender, const Remove& remove) {
    Room room = *draft.state.room;
    if (room.member(remove.member) == nullptr) return refuse("That player has already left.");
    const Member leaver = *room.member(remove.member);
    const bool willingly = leaver.device == sender.device;
    if (auto host = check_host(room, sender); !willingly && !host) return host;

    const auto game = game_of(room, sender);
    if (!game) return refusal_of(game);
    unseat_leaver(draft, room, leaver.id, **game);
    std::erase_if(room.members, [&](const Member& member) { return member.id == leaver.id; });
    if (!willingly && !room.has_member_on(leaver.device)) {
        if (room.barred.size() >= most_barred) room.barred.erase(room.barred.begin());
        room.barred.push_back(leaver.device);
    }
    draft.announce(fmt::format("{} {}.", leaver.name, willingly ? "has left" : "was removed by the host"));
    if (room.host == leaver.id && !room.members.empty()) {
        room.host = room.members.front().id;
        draft.announce(fmt::format("{} is now the host.", room.members.front().name));
    }
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const PassHosting& pass) {
    Room room = *draft.state.room;
    if (room.member(pass.member) == nullptr) return refuse("That player has left.");
    if (auto host = check_host(room, sender); !host) {
        if (!room.is_on(sender.device, pass.member)) return host;
        if (auto entitled = check_heir(draft.state, sender, pass.member); !entitled) return entitled;
        if (!sender.host_away) return refuse("You can take over once the host has been away for a minute.");
    }
    room.host = pass.member;
    draft.announce(fmt::format("{} is now the host.", room.member(room.host)->name));
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const OfferMove& offer) {
    Room room = *draft.state.room;
    if (auto own = check_own(room, sender, offer.member); !own) return own;
    const std::string pass = random_token();
    member_in(room, offer.member).pass = digest(pass);
    draft.reply = encode(pass);
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const ClaimMove& claim) {
    Room room = *draft.state.room;
    const auto mover = std::ranges::find(room.members, std::optional(digest(claim.pass)), &Member::pass);
    if (mover == room.members.end())
        return refuse("That link has been used, or a newer one has replaced it.");
    mover->device = sender.device;
    mover->pass.reset();
    draft.announce(fmt::format("{} has moved to another device.", mover->name));
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const Say& say) {
    const Room& room = *draft.state.room;
    if (auto own = check_own(room, sender, say.member); !own) return own;
    // Everyone can read the line, so it keeps a digest that only this device's request gives.
    const std::string request = digest(sender.device + sender.request + '\n' + say.text);
    if (std::ranges::count(*draft.state.chat, request, &ChatLine::request) > 0) return {};
    if (const auto ban = draft.state.table ? draft.state.table->match->bans().chat : std::nullopt)
        return refuse("{}", *ban);
    std::string text = tidy_line(say.text);
    if (text.empty()) return refuse("Type something to say.");
    if (length_of(text) > longest_chat_line)
        return refuse("A message can have {} characters at most.", longest_chat_line);
    const Member& speaker = *room.member(say.member);
    draft.add_chat(
        {.speaker = speaker.name, .avatar = speaker.avatar, .text = std::move(text), .request = request});
    return {};
}

}  // namespace inquest::table
