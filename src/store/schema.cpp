#include "store/schema.hpp"

#include <fmt/core.h>
#include <array>

namespace inquest::store {
namespace {

// Entry n takes the schema from version n to n + 1. Released entries never change.
constexpr std::array migrations{
    R"sql(
    CREATE TABLE rooms (
        code {key} PRIMARY KEY, revision BIGINT NOT NULL, document TEXT NOT NULL, changed_at BIGINT NOT NULL);
    CREATE TABLE tables (
        id {key} PRIMARY KEY, room {key} NOT NULL, document TEXT NOT NULL, started_at BIGINT NOT NULL);
    CREATE TABLE steps (
        table_id {key}, number BIGINT, step TEXT NOT NULL, request TEXT NOT NULL, taken_at BIGINT NOT NULL,
        PRIMARY KEY (table_id, number)) {clustered};
    CREATE TABLE chat (
        room {key}, number BIGINT, document TEXT NOT NULL, PRIMARY KEY (room, number)) {clustered};
    CREATE TABLE notes (
        table_id {key}, owner {key}, item {key}, value TEXT NOT NULL, PRIMARY KEY (table_id, owner, item));
    CREATE TABLE files (id {key} PRIMARY KEY, bytes {bytes} NOT NULL);
    CREATE TABLE scores (
        device {key}, name {key}, game {key}, level {key},
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, wrong_accusations INTEGER NOT NULL,
        PRIMARY KEY (device, name, game, level)) {clustered};
    )sql",
    R"sql(
    CREATE INDEX tables_by_room ON tables (room);
    CREATE TABLE heads (room {key} PRIMARY KEY, changes BIGINT NOT NULL, last_edit BIGINT NOT NULL);
    CREATE TABLE nodes (id {key} PRIMARY KEY, seen_at BIGINT NOT NULL);
    CREATE TABLE presence (room {key}, node {key}, devices TEXT NOT NULL, PRIMARY KEY (room, node));
    )sql",
    R"sql(
    CREATE TABLE imports (id {key} PRIMARY KEY, digest TEXT NOT NULL, size BIGINT NOT NULL, bytes {bytes} NOT NULL);
    CREATE TABLE host_keys (digest {key} PRIMARY KEY, made_at BIGINT NOT NULL);
    )sql",
};

}  // namespace

void migrate(Database& database) {
    const Dialect& dialect = database.dialect();
    Transaction transaction(database, dialect.begin_writing);
    const int version = database.schema_version();
    if (version < 0 || version > std::ssize(migrations)) {
        throw DatabaseError(
            fmt::format("it was written by a newer Inquest (schema {}; this one knows up to {})", version,
                        migrations.size()));
    }
    for (int next = version; next < std::ssize(migrations); ++next) {
        database.run_script(fmt::format(fmt::runtime(migrations[next]), fmt::arg("key", dialect.text_key),
                                        fmt::arg("bytes", dialect.bytes),
                                        fmt::arg("clustered", dialect.clustered)));
        database.set_schema_version(next + 1);
    }
    transaction.commit();
}

}  // namespace inquest::store
