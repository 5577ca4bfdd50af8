#include "service/recovery.hpp"

#include <fmt/chrono.h>
#include <algorithm>
#include <ranges>

#include "core/cancellation.hpp"
#include "core/crypto.hpp"
#include "core/text.hpp"
#include "room/changes.hpp"
#include "room/documents.hpp"

namespace inquest::service {
namespace {

std::optional<std::string> campaign_of(const room::Room& room) {
    if (room.campaigns.empty()) return std::nullopt;
    if (const room::Campaign* in_play = room.campaign_in_play()) return in_play->name;
    const auto ours =
        std::ranges::find(room.campaigns | std::views::reverse, room.game, &room::Campaign::game);
    return (ours.base() != room.campaigns.begin() ? *ours : room.campaigns.back()).name;
}

bool is_on_its_campaign(const room::Room& room) {
    if (room.table) return room.campaign_in_play() != nullptr;
    return std::ranges::count(room.campaigns, room.game, &room::Campaign::game) > 0;
}

RoomStatus status_of(const room::Room& room) {
    if (!room.table) return RoomStatus::lobby;
    return room.table == room.finished_table ? RoomStatus::over : RoomStatus::playing;
}

StoredRoom summarise(const store::ListedRoom& listed) {
    StoredRoom summary{.code = listed.row.code, .last_played = timestamp(listed.last_played)};
    if (const auto room = room::read_room_document(listed.row)) {
        summary.game = room->game;
        summary.campaign = campaign_of(*room);
        for (const room::Member& member : room->members) summary.people.push_back(member.name);
    }
    return summary;
}

}  // namespace

std::string timestamp(std::int64_t seconds) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time_t{seconds}));
}

std::vector<OwnRoom> own_rooms(const std::vector<store::ListedRoom>& listed, const room::Device& device) {
    std::vector<OwnRoom> rooms;
    for (const auto& [row, last_played] : listed) {
        const auto room = room::read_room_document(row);
        if (!room || room->trial_of || !room->has_member_on(device)) continue;
        OwnRoom own{room->code,
                    room->game,
                    {},
                    campaign_of(*room),
                    is_on_its_campaign(*room),
                    status_of(*room),
                    timestamp(last_played)};
        for (const room::Member& member : room->members)
            own.people.push_back({member.name, member.avatar, member.device == device});
        rooms.push_back(std::move(own));
    }
    std::ranges::stable_sort(rooms, std::greater(), &OwnRoom::last_played);
    return rooms;
}

std::vector<StoredRoom> stored_rooms(store::Database& database) {
    constexpr int rooms_at_once = 500;
    std::vector<StoredRoom> rooms;
    for (;;) {
        const auto page = store::list_rooms(database, rooms.empty() ? "" : rooms.back().code, rooms_at_once);
        if (page.empty()) break;
        throw_if_cancelled();
        std::ranges::transform(page, std::back_inserter(rooms), summarise);
    }
    std::ranges::stable_sort(rooms, std::greater(), &StoredRoom::last_played);
    return rooms;
}

Refusable<std::string> make_hosting_link(store::Database& database, std::string_view typed_code) {
    const std::string code = room::tidy_code(typed_code);
    const std::string pass = random_token();
    if (!store::set_hosting_pass(database, code, digest(pass)))
        return refuse("There is no room with the code {}.", in_quotes(code));
    return fmt::format("/r/{}#hosting={}", code, pass);
}

// The pass is checked before the room is looked for, so a wrong pass tells nothing of which codes exist.
void use_hosting_link(RoomRegistry& registry, std::string_view typed_code, const std::string& pass,
                      const room::Device& device, const Callback<>& done) {
    const store::UseHostingPass use{room::tidy_code(typed_code), digest(pass)};
    const auto grant = [use, device](room::Draft& draft) {
        draft.writes.emplace_back(use);
        return room::grant_hosting(draft, device);
    };
    registry.context().read<bool>(
        [use](store::Store& store) { return store.has_hosting_pass(use.room, use.digest); },
        [&registry, use, grant, done](const Refusable<bool>& valid) {
            if (!valid) return done(refusal_of(valid));
            if (!*valid) return done(refuse("That link has been used, or a newer one has replaced it."));
            registry.room(use.room)->submit({grant, [done](const Refusable<std::optional<Json>>& outcome) {
                                                 done(outcome ? Refusable<>() : refusal_of(outcome));
                                             }});
        });
}

}  // namespace inquest::service
