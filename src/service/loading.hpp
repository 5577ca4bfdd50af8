#pragma once

// Reads a room and its table from the store, and replays the table's log.

#include "room/room_state.hpp"
#include "store/store.hpp"

namespace inquest::service {

struct SavedTable {
    std::string game;
    MatchConfig config;
    std::vector<Work> works;
    // In place of those three, the table as it is in memory. Then `steps` holds only the later ones.
    std::optional<room::Table> known;
    std::vector<store::StepRow> steps;
    std::vector<room::Note> notes;
};

struct SavedRoom {
    room::RoomState state;
    std::optional<SavedTable> table;
};

// Reading and replaying are apart, so that a long replay does not hold up the store's thread.
// A table that fails in either is left untouched, and the room opens with the fault.
// What `known` holds is not read again, if it still stands. It throws if the database is unavailable.
Refusable<SavedRoom> read_room(store::Store& store, const std::string& code, const room::RoomState& known);
room::RoomState replay(const SavedRoom& saved, Games games);

}  // namespace inquest::service
