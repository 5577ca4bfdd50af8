#pragma once

#include <map>

#include "room/room_state.hpp"

namespace inquest::room {

// Remembers what one connection has been sent, and adds what it lacks to a message. A seat for which nothing
// has changed gets nothing, so nobody can tell that something private happened.
class Feed {
public:
    void catch_up(const RoomState& state, const Device& device, const Online& online, ServerMessage& updates);

private:
    struct Sent {
        Json view;
        int prompt = 0;
        bool over = false;
        std::optional<std::string> chat_ban;
        int events = 0;
        std::size_t former_players = 0;
        std::shared_ptr<const std::vector<Note>> notes;
    };

    void follow_seats(const std::vector<Seat>& seats);
    void follow_table(const RoomState& state, ServerMessage& updates);
    void follow_team_notes(const RoomState& state, ServerMessage& updates);
    void follow_chat(const std::vector<ChatLine>& chat, ServerMessage& updates);
    void follow_viewer(const RoomState& state, Viewer viewer, ServerMessage& updates);

    std::int64_t revision_ = 0;
    Online online_;
    // Whose views the device is shown, as of that revision.
    std::vector<Viewer> shown_;
    bool is_member_ = false;
    bool member_is_there_ = false;
    // The numbers of the lines that have been sent, from the first to one past the last.
    std::optional<std::pair<int, int>> chat_sent_;
    std::string table_;
    std::map<Viewer, Sent> viewers_;
    TeamNotes team_notes_;
};

}  // namespace inquest::room
