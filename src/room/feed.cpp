#include "room/feed.hpp"

#include <algorithm>

namespace inquest::room {
namespace {

RoomView view_of(const RoomState& state, const Device& device, const Online& online) {
    const Room& room = *state.room;
    RoomView view{room.code,
                  {},
                  room.host,
                  room.game,
                  room.options,
                  room.chairs,
                  room.pace,
                  room.table,
                  state.fault,
                  room.campaigns,
                  room.claimant == device,
                  room.trial_of};
    for (const Member& member : room.members) {
        view.people.push_back({member.id, member.name, member.avatar, online->contains(member.device),
                               member.device == device});
    }
    // A watcher who has gone leaves no trace.
    for (const Member& watcher : room.watchers) {
        if (!online->contains(watcher.device)) continue;
        Person person{watcher.id, watcher.name, watcher.avatar, true, watcher.device == device, true};
        if (const Member* namesake = room.namesake(watcher.id, watcher.name)) person.namesake = namesake->id;
        view.people.push_back(std::move(person));
    }
    return view;
}

// Each viewer gets its own count alone, because another's would show that something private had happened.
std::vector<EarlierPlayer> earlier_players(const Room& room, Viewer viewer) {
    std::vector<EarlierPlayer> players;
    for (const auto& [seat, names, events] : room.former_players) {
        const std::size_t place = viewer.value_or(std::ssize(room.chairs));
        if (place < events.size()) players.push_back({seat, names, events[place]});
    }
    return players;
}

}  // namespace

void Feed::catch_up(const RoomState& state, const Device& device, const Online& online,
                    ServerMessage& updates) {
    if (state.revision != revision_ || online != online_) {
        revision_ = state.revision;
        online_ = online;
        updates.emplace_back(view_of(state, device, online));
        follow_seats(state.room->seats_on(device));
        is_member_ = state.room->has_member_on(device);
        member_is_there_ = state.room->has_member_among(*online);
    }
    if (state.table) {
        follow_table(state, updates);
        // A shared screen shows the team's notes, but a code alone must not open them while the team is away.
        if (member_is_there_) follow_team_notes(state, updates);
    }
    follow_chat(*state.chat, updates);
}

// Whoever only watches hears what is said from then on. The earlier lines follow if they become a member.
void Feed::follow_chat(const std::vector<ChatLine>& chat, ServerMessage& updates) {
    const int end = chat.empty() ? 0 : chat.back().number + 1;
    const auto [first, last] = chat_sent_.value_or(std::pair(end, end));
    for (const ChatLine& line : chat) {
        if (line.number >= last || (is_member_ && line.number < first)) updates.emplace_back(line);
    }
    chat_sent_ = {is_member_ ? 0 : first, end};
}

void Feed::follow_seats(const std::vector<Seat>& seats) {
    shown_.assign(seats.begin(), seats.end());
    // A device with several seats shows the spectator's view while it is being passed round.
    if (seats.size() != 1) shown_.push_back(spectator);
    std::erase_if(viewers_, [&](const auto& sent) { return std::ranges::count(shown_, sent.first) == 0; });
}

void Feed::follow_table(const RoomState& state, ServerMessage& updates) {
    const Table& table = *state.table;
    if (table.id != table_) {
        table_ = table.id;
        viewers_.clear();
        team_notes_ = {};
        updates.emplace_back(TableOpened{table.id, table.match->scene()});
    }
    for (const Viewer viewer : shown_) follow_viewer(state, viewer, updates);
}

void Feed::follow_team_notes(const RoomState& state, ServerMessage& updates) {
    const auto notes = state.team_notes.find(state.room->team_notes_key());
    if (notes == state.team_notes.end()) return;
    std::ranges::move(notes->second.changed_since(team_notes_), std::back_inserter(updates));
    team_notes_ = notes->second;
}

void Feed::follow_viewer(const RoomState& state, Viewer viewer, ServerMessage& updates) {
    const Table& table = *state.table;
    const Match& match = *table.match;
    const auto [entry, fresh] = viewers_.try_emplace(viewer);
    Sent& sent = entry->second;

    SeatView now{.seat = viewer,
                 .over = match.result().has_value(),
                 .view = match.view(viewer),
                 .chat_ban = match.bans().chat};
    if (viewer) {
        now.prompt = match.prompt(*viewer);
        now.asked = std::ranges::count(match.waiting(), *viewer) > 0;
    }
    const int events = match.event_count(viewer);
    const std::size_t former_players = state.room->former_players.size();
    if (fresh || former_players != sent.former_players || events != sent.events || now.view != sent.view ||
        now.prompt != sent.prompt || now.over != sent.over || now.chat_ban != sent.chat_ban) {
        sent.view = now.view;
        sent.prompt = now.prompt;
        sent.over = now.over;
        sent.chat_ban = now.chat_ban;
        sent.former_players = former_players;
        if (former_players > 0) now.earlier_players = earlier_players(*state.room, viewer);
        now.first_event = std::exchange(sent.events, events);
        now.events = match.events(viewer, now.first_event);
        updates.emplace_back(std::move(now));
    }

    const auto known = std::exchange(sent.notes, table.notes);
    if (known == table.notes) return;
    for (const Note& note : *table.notes) {
        if (note.seat == viewer && (!known || std::ranges::count(*known, note) == 0))
            updates.emplace_back(note);
    }
}

}  // namespace inquest::room
