#pragma once

// What the store keeps. It does not look inside the JSON documents.

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace inquest::store {

// Revision 1 creates the room. Each later one must follow the revision that is stored.
struct RoomRow {
    std::string code;
    std::int64_t revision = 1;
    std::string document;
};

struct TableRow {
    std::string id;
    std::string room;
    std::string document;
};

// One entry of a table's log. Its number can be taken only once.
struct StepRow {
    std::string table;
    std::int64_t number = 0;
    std::string step;
    std::string request;
};

struct ChatRow {
    std::string room;
    std::int64_t number = 0;
    std::string document;
};

// The last write wins.
struct NoteRow {
    std::string table;
    std::string owner;
    std::string item;
    std::string value;
};

struct FileRow {
    std::string id;
    std::shared_ptr<const std::string> bytes;
};

// As a write, it adds to the stored counts.
struct ScoreRow {
    std::string device;
    std::string name;
    std::string game;
    std::string level;
    int wins = 0;
    int losses = 0;
    int wrong_accusations = 0;
};

struct ClearScores {
    std::string device;
    std::string name;
    bool keep_name = false;
};

// Where several nodes share the store, each of a room's batches starts with its next head. That puts them
// all in one order, and tells a node whether it is behind.
struct Head {
    std::string room;
    std::int64_t changes = 0;
    // The latest change that was more than steps and scores.
    std::int64_t last_edit = 0;
};

// Deletes a room with its tables, notes and chat, if it is still at that revision.
struct ClearRoom {
    std::string code;
    std::int64_t revision = 1;
};

using Write = std::variant<RoomRow, TableRow, StepRow, ChatRow, NoteRow, FileRow, ScoreRow, ClearScores, Head,
                           ClearRoom>;

// Writes that are stored together or not at all.
using Batch = std::vector<Write>;

struct Failure {
    // Something else took the same room revision or number first.
    bool conflict = false;
    // The database is locked, full or out of reach.
    bool unavailable = false;
    std::string cause;
};

}  // namespace inquest::store
