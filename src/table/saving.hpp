#pragma once

// A room and its table, to and from the store's rows. docs/storage.md describes the formats.

#include "store/store.hpp"
#include "table/room_state.hpp"

namespace inquest::table {

// The id under which the store keeps what a table carried out.
std::string carry_file(const std::string& table);

void save_table(store::Batch& writes, const Room& room, const MatchConfig& config,
                std::span<const Work> works);

Refusable<Room> read_room_document(const store::RoomRow& row);

struct SavedTable {
    std::string game;
    MatchConfig config;
    std::vector<Work> works;
    // In place of those three, the table as it is in memory. Then `steps` holds only the later ones.
    std::optional<Table> known;
    std::vector<store::StepRow> steps;
    std::vector<Note> notes;
};

struct SavedRoom {
    RoomState state;
    std::optional<SavedTable> table;
};

// Reading and replaying are apart, so that a long replay does not hold up the store's thread.
// A table that fails in either is left untouched, and the room opens with the fault.
// What `known` holds is not read again, if it still stands. It throws if the database is unavailable.
Refusable<SavedRoom> read_room(store::Store& store, const std::string& code, const RoomState& known);
RoomState replay(const SavedRoom& saved, Games games);

}  // namespace inquest::table
