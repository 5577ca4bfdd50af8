#include "room/room_state.hpp"

#include <cassert>

#include "core/encode.hpp"

namespace inquest::room {
namespace {

void index_members(store::Batch& writes, const Room& before, const Room& after) {
    for (const Member& member : after.members) {
        if (!before.has_member_on(member.device))
            writes.emplace_back(store::MemberRow{member.device, after.code});
    }
    for (const Member& member : before.members) {
        if (!after.has_member_on(member.device))
            writes.emplace_back(store::MemberRow{member.device, after.code, false});
    }
}

std::vector<std::string> names_in(const Room& room, const Chair& chair) {
    std::vector<std::string> names;
    names.reserve(chair.members.size());
    for (const MemberId member : chair.members) names.push_back(room.member(member)->name);
    return names.empty() ? std::vector{chair.bot.name} : names;
}

// So that a log credits each move to whoever made it.
void note_former_players(const Room& before, Room& after, const Match& match) {
    constexpr std::size_t most_former_players = 64;
    for (Seat seat = 0; seat < std::ssize(after.chairs); ++seat) {
        if (before.chairs[seat].members == after.chairs[seat].members) continue;
        FormerPlayer former{seat, names_in(before, before.chairs[seat])};
        for (Seat viewer = 0; viewer < match.seats(); ++viewer)
            former.events.push_back(match.event_count(viewer));
        former.events.push_back(match.event_count(spectator));
        if (after.former_players.size() < most_former_players)
            after.former_players.push_back(std::move(former));
    }
}

}  // namespace

Refusable<> advance(Table& table, const Step& step) {
    const auto next = table.match->after(step);
    if (!next) return refusal_of(next);
    table.match = *next;
    ++table.steps;
    return {};
}

Refusable<> Draft::save_room(Room room) {
    assert(room.is_whole());
    if (state.table && state.room->table == room.table)
        note_former_players(*state.room, room, *state.table->match);
    if (state.in_play() && state.room->table == room.table) {
        for (Seat seat = 0; seat < std::ssize(room.chairs); ++seat) {
            const bool by_bot = room.chairs[seat].by_bot;
            if (by_bot == state.room->chairs[seat].by_bot) continue;
            if (auto taken = take_step(Handover{seat, !by_bot}); !taken) return taken;
        }
    }
    writes.emplace_back(store::RoomRow{room.code, ++state.revision, encode(room).text});
    index_members(writes, *state.room, room);
    state.room = std::make_shared<const Room>(std::move(room));
    return {};
}

Refusable<> Draft::take_step(const Step& step, const std::string& request) {
    Table& table = *state.table;
    const int number = table.steps;
    if (auto advanced = advance(table, step); !advanced) return advanced;
    writes.emplace_back(store::StepRow{table.id, number, encode(step).text, request});
    return {};
}

void Draft::add_chat(ChatLine line) {
    auto chat = std::make_shared<std::vector<ChatLine>>(*state.chat);
    line.number = chat->empty() ? 0 : chat->back().number + 1;
    writes.emplace_back(store::ChatRow{state.room->code, line.number, encode(line).text});
    if (std::ssize(*chat) == chat_lines_kept) chat->erase(chat->begin());
    chat->push_back(std::move(line));
    state.chat = std::move(chat);
}

}  // namespace inquest::room
