#pragma once

// What the store keeps. It does not look inside the JSON documents.

#include <cstdint>
#include <memory>
#include <set>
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

// An index of the rooms in which a device has a member.
struct MemberRow {
    std::string device;
    std::string room;
    bool present = true;
};

struct TableRow {
    std::string id;
    std::string room;
    std::string document;
};

// A table's use of a file, which keeps the file from being freed.
struct TableFileRow {
    std::string table;
    std::string file;
};

// Proof that a request has counted, with its answer if it had one. Each can be stored only once.
struct ReceiptRow {
    std::string room;
    std::string request;
    std::string reply;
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

// One finished game of one player.
struct ResultRow {
    std::string device;
    std::string name;
    std::string table;
    std::string game;
    std::string level;
    std::string document;
    // In seconds since 1970. A write sets it.
    std::int64_t finished_at = 0;
};

struct ClearScores {
    std::string device;
    std::string name;
    bool keep_name = false;
};

// Gives a device the scores that a name has on another, where it has none of its own.
struct CopyScores {
    std::string from_device;
    std::string to_device;
    std::string name;
};

// Uses up the pass that gives a room's hosting.
struct UseHostingPass {
    std::string room;
    std::string digest;
};

// Where players reach the server, for the links that commands print.
struct ServerAddress {
    std::string url;
};

// Where several nodes share the store, each of a room's batches starts with its next head. That puts them
// all in one order, and tells a node whether it is behind.
struct Head {
    std::string room;
    std::int64_t changes = 0;
    // The latest change that was more than steps and scores.
    std::int64_t last_edit = 0;
};

// Deletes a room with its tables, notes, chat and unshared files, if it is still at that revision.
struct ClearRoom {
    std::string code;
    std::int64_t revision = 1;
};

using Write = std::variant<RoomRow, MemberRow, TableRow, TableFileRow, ReceiptRow, StepRow, ChatRow, NoteRow,
                           FileRow, ScoreRow, ResultRow, ClearScores, CopyScores, UseHostingPass,
                           ServerAddress, Head, ClearRoom>;

// Writes that are stored together or not at all.
using Batch = std::vector<Write>;

// How a room stands on other nodes.
struct RoomNews {
    std::string room;
    // As in its head.
    std::int64_t changes = 0;
    // Those connected to other nodes.
    std::set<std::string> devices;
};

struct Failure {
    // Something else took the same room revision or number first.
    bool conflict = false;
    // The database is locked, full or out of reach.
    bool unavailable = false;
    std::string cause;
};

}  // namespace inquest::store
