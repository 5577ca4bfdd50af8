#include "store/schema.hpp"

#include <fmt/core.h>
#include <array>

namespace inquest::store {
namespace {

// Entry n takes the schema from version n to n + 1. Released entries never change.
constexpr std::array migrations{
    R"sql(
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision INTEGER NOT NULL, document TEXT NOT NULL, changed_at INTEGER NOT NULL);
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, room TEXT NOT NULL, document TEXT NOT NULL, started_at INTEGER NOT NULL);
    CREATE TABLE steps (
        table_id TEXT, number INTEGER, step TEXT NOT NULL, request TEXT NOT NULL, taken_at INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
    CREATE TABLE chat (
        room TEXT, number INTEGER, document TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
    CREATE TABLE notes (
        table_id TEXT, owner TEXT, item TEXT, value TEXT NOT NULL, PRIMARY KEY (table_id, owner, item));
    CREATE TABLE files (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
    CREATE TABLE scores (
        device TEXT, name TEXT, game TEXT, level TEXT,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, wrong_accusations INTEGER NOT NULL,
        PRIMARY KEY (device, name, game, level)) WITHOUT ROWID;
    )sql",
};

}  // namespace

void migrate(Sqlite& database) {
    const auto version = std::stoul(database.run("PRAGMA user_version").at(0).at(0));
    if (version > migrations.size()) {
        throw DatabaseError(
            fmt::format("it was written by a newer Inquest (schema {}; this one knows up to {})", version,
                        migrations.size()));
    }
    database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");
    for (std::size_t next = version; next < migrations.size(); ++next) {
        database.run_script(
            fmt::format("BEGIN; {} PRAGMA user_version = {}; COMMIT;", migrations[next], next + 1));
    }
}

}  // namespace inquest::store
