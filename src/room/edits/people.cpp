// Joining a room, being let in, and leaving. A room's code gives only the right to watch.

#include <algorithm>

#include "content/names.hpp"
#include "core/crypto.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "room/edits/edits.hpp"
#include "room/seating.hpp"

namespace inquest::room {
namespace {

constexpr int longest_name = 16;
constexpr int longest_chat_line = 500;
constexpr std::size_t most_members = 32;
constexpr std::size_t most_watchers = 16;
constexpr std::size_t most_barred = 200;

const Member* person_in(const Room& room, MemberId id) {
    return room.member(id) != nullptr ? room.member(id) : room.watcher(id);
}

Refusable<Member> own_person(const Room& room, const Sender& sender, MemberId id) {
    const Member* person = person_in(room, id);
    if (person != nullptr && person->device == sender.device) return *person;
    return refuse("That player is not on this device.");
}

Refusable<Member> introduced(Member person, const std::string& name, const std::string& avatar) {
    const auto tidy = tidy_name(name);
    if (!tidy) return refusal_of(tidy);
    if (avatar.size() > 32 ||
        avatar.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        return refuse("An avatar is named by up to 32 small letters, digits and hyphens.");
    }
    person.name = *tidy;
    person.avatar = avatar;
    return person;
}

Refusable<> check_name_is_free(const Room& room, const Member& person) {
    if (room.namesake(person.id, person.name) == nullptr) return {};
    return refuse("Someone here is already called {}. Choose another name.", in_quotes(person.name));
}

Refusable<> add_member(Room& room, const Member& person) {
    if (room.members.size() == most_members)
        return refuse("This room is full: it holds {} people.", most_members);
    if (auto free = check_name_is_free(room, person); !free) return free;
    room.members.push_back(person);
    room.waiting.push_back(person.id);
    return {};
}

// Watchers make way for each other, those who have gone first, so they can never fill a room.
void add_watcher(Room& room, const Member& person, const std::set<Device>& online) {
    if (room.watchers.size() == most_watchers) {
        const auto gone = std::ranges::find_if(
            room.watchers, [&](const Member& watcher) { return !online.contains(watcher.device); });
        room.watchers.erase(gone != room.watchers.end() ? gone : room.watchers.begin());
    }
    room.watchers.push_back(person);
}

bool joins_as_watcher(const RoomState& state, const Sender& sender, const Member& person) {
    const Room& room = *state.room;
    if (room.has_member_on(sender.device) || room.claimant == sender.device) return false;
    // Someone with a member's name is either refused, or is that member back for the host to recognise.
    if (const Member* namesake = room.namesake(person.id, person.name))
        return !sender.online->contains(namesake->device);
    return state.has_secrets() || !room.has_member_among(*sender.online) ||
           std::ranges::count(room.watchers, sender.device, &Member::device) > 0;
}

void bar(Room& room, const Device& device) {
    if (room.has_member_on(device) || room.bars(device)) return;
    if (room.barred.size() >= most_barred) room.barred.erase(room.barred.begin());
    room.barred.push_back(device);
}

// The host can see any hand, so hosting goes to a player before a member who has no seat.
void replace_host(Draft& draft, Room& room, const Member& leaver) {
    if (room.members.empty()) {
        room.claimant = leaver.device;
        return;
    }
    const auto player = std::ranges::find_if(
        room.members, [&](const Member& member) { return room.seat_of(member.id).has_value(); });
    make_host(draft, room, (player != room.members.end() ? *player : room.members.front()).id);
}

Refusable<> recognise(Draft& draft, Room& room, const Sender& sender, const Member& watcher, MemberId id) {
    if (auto host = check_host(room, sender); !host) return host;
    const Member* member = room.member(id);
    if (member == nullptr) return refuse("That player has left.");
    if (member->device == sender.device || sender.online->contains(member->device))
        return refuse("{} is connected on another device.", member->name);
    move_member(draft, room, id, watcher.device);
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

Refusable<> let_in(Room& room, MemberId watcher) {
    if (auto added = add_member(room, *room.watcher(watcher)); !added) return added;
    std::erase_if(room.watchers, [&](const Member& each) { return each.id == watcher; });
    return {};
}

Refusable<> edit(Draft& draft, const Sender& sender, const Join& join) {
    Room room = *draft.state.room;
    const auto game = game_of(room, sender);
    if (!game) return refusal_of(game);
    const auto person =
        introduced({.id = room.next_member++, .device = sender.device}, join.name, join.avatar);
    if (!person) return refusal_of(person);
    draft.reply = encode(person->id);

    const bool watcher = joins_as_watcher(draft.state, sender, *person);
    if (watcher) {
        add_watcher(room, *person, *sender.online);
    } else if (auto added = add_member(room, *person); !added) {
        return added;
    }
    if (room.claimant == sender.device) {
        room.claimant.reset();
        room.host = person->id;
    }
    if (!watcher && !room.table) {
        const auto pick = (*game)->complete_pick(join.pick.value_or(Json{}));
        if (!pick) return refusal_of(pick);
        seat_the_waiting(draft, room, **game);
        if (std::ranges::count(room.waiting, person->id) == 0)
            room.chairs[*room.seat_of(person->id)].pick = *pick;
    } else if (room.has_member_among(*sender.online)) {
        draft.announce(fmt::format("{} has arrived, and is watching.", person->name));
    }
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const Admit& admit) {
    Room room = *draft.state.room;
    if (!room.has_member_on(sender.device)) return refuse("Only a member of the room can let someone in.");
    // Two members may let the same person in at once.
    if (room.member(admit.member) != nullptr && !admit.as) return {};
    const Member* watcher = draft.state.room->watcher(admit.member);
    if (watcher == nullptr) return refuse("That player has left.");
    const auto game = game_of(room, sender);
    if (!game) return refusal_of(game);
    if (auto in = admit.as ? recognise(draft, room, sender, *watcher, *admit.as) : let_in(room, admit.member);
        !in)
        return in;
    if (!room.table) seat_the_waiting(draft, room, **game);
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const Rename& rename) {
    Room room = *draft.state.room;
    const auto person = own_person(room, sender, rename.member).and_then([&](const Member& own) {
        return introduced(own, rename.name, rename.avatar);
    });
    if (!person) return refusal_of(person);
    const bool watcher = room.watcher(person->id) != nullptr;
    if (auto free = check_name_is_free(room, *person); !free && !watcher) return free;
    *std::ranges::find(watcher ? room.watchers : room.members, person->id, &Member::id) = *person;
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const Remove& remove) {
    Room room = *draft.state.room;
    const Member* leaver = person_in(*draft.state.room, remove.member);
    if (leaver == nullptr) return refuse("That player has already left.");
    const bool willingly = leaver->device == sender.device;
    if (auto host = check_host(room, sender); !willingly && !host) return host;

    const auto is_leaver = [&](const Member& person) { return person.id == leaver->id; };
    if (std::erase_if(room.watchers, is_leaver) == 0) {
        const auto game = game_of(room, sender);
        if (!game) return refusal_of(game);
        unseat_leaver(draft, room, leaver->id, **game);
        std::erase_if(room.members, is_leaver);
        draft.announce(
            fmt::format("{} {}.", leaver->name, willingly ? "has left" : "was removed by the host"));
        if (room.host == leaver->id) replace_host(draft, room, *leaver);
    }
    if (!willingly) bar(room, leaver->device);
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const Say& say) {
    const Room& room = *draft.state.room;
    const auto speaker = own_person(room, sender, say.member);
    if (!speaker) return refusal_of(speaker);
    if (room.watcher(say.member) != nullptr && !room.has_member_among(*sender.online))
        return refuse("Nobody from this room is here to read that.");
    if (const auto ban = draft.state.table ? draft.state.table->match->bans().chat : std::nullopt)
        return refuse("{}", *ban);
    std::string text = tidy_line(say.text);
    if (text.empty()) return refuse("Type something to say.");
    if (length_of(text) > longest_chat_line)
        return refuse("A message can have {} characters at most.", longest_chat_line);
    draft.add_chat({.speaker = speaker->name,
                    .avatar = speaker->avatar,
                    .text = std::move(text),
                    .request = sender.request});
    return {};
}

}  // namespace inquest::room
