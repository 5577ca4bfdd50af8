#pragma once

#include <map>
#include <set>

#include "table/room_state.hpp"

namespace inquest::table {

// Remembers what one connection has been sent, and adds what it lacks to a message. A seat for which nothing
// has changed gets nothing, so nobody can tell that something private happened.
class Feed {
public:
    void catch_up(const RoomState& state, const Device& device, const std::set<Device>& online,
                  ServerMessage& updates);

private:
    struct Sent {
        SeatView view;
        int events = 0;
        std::shared_ptr<const std::vector<Note>> notes;
    };

    void follow_table(const Table& table, const std::vector<Seat>& seats, ServerMessage& updates);
    void follow_team_notes(const RoomState& state, ServerMessage& updates);
    void follow_viewer(const Table& table, Viewer viewer, ServerMessage& updates);

    std::int64_t revision_ = 0;
    std::set<Device> online_;
    int next_chat_line_ = 0;
    std::string table_;
    std::map<Viewer, Sent> viewers_;
    std::shared_ptr<const TeamNotes> team_notes_;
};

}  // namespace inquest::table
