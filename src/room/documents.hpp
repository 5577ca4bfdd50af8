#pragma once

// The JSON documents that are stored for a room, a table and a result. docs/developers/storage.md describes
// them.

#include "room/room_state.hpp"

namespace inquest::room {

struct FileName {
    std::string path;
    std::string id;
};
INQUEST_DESCRIBE(FileName, (path, id))

struct WorkDocument {
    std::string entry;
    std::vector<FileName> files;
    // Missing from the tables that 1.0.0 stored, which are in the first.
    std::optional<int> syntax;
};
INQUEST_DESCRIBE(WorkDocument, (entry, files, syntax))

struct TableDocument {
    static constexpr int newest_format = 1;

    int format = newest_format;
    std::string game;
    int rules_version = 1;
    Json options;
    std::vector<PlayerConfig> players;
    std::string seed;
    std::vector<WorkDocument> works;
    // What a campaign carried in: a copy in tables that 1.0.0 stored, and otherwise the id of a file.
    std::optional<Json> carried;
    std::optional<std::string> carried_file;
};
INQUEST_DESCRIBE(TableDocument,
                 (format, game, rules_version, options, players, seed, works, carried, carried_file))

// How one game ended for one player.
struct ResultDocument {
    bool won = false;
    std::optional<int> score;
    std::optional<std::string> case_title;
};
INQUEST_DESCRIBE(ResultDocument, (won, score, case_title))

// The id under which the store keeps what a table carried out.
std::string carry_file(const std::string& table);

void save_table(store::Batch& writes, const Room& room, const MatchConfig& config,
                std::span<const Work> works);

Refusable<Room> read_room_document(const store::RoomRow& row);
Refusable<TableDocument> read_table_document(const store::TableRow& row);

}  // namespace inquest::room
