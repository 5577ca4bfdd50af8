#include "store/schema.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

namespace inquest::store {
namespace {

constexpr int first_version = 3;

// The first entry makes that version, and each later one makes the next. Released entries never change.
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
    CREATE INDEX tables_by_room ON tables (room);
    CREATE TABLE heads (room {key} PRIMARY KEY, changes BIGINT NOT NULL, last_edit BIGINT NOT NULL);
    CREATE TABLE nodes (id {key} PRIMARY KEY, seen_at BIGINT NOT NULL);
    CREATE TABLE presence (room {key}, node {key}, devices TEXT NOT NULL, PRIMARY KEY (room, node));
    CREATE TABLE imports (id {key} PRIMARY KEY, digest TEXT NOT NULL, size BIGINT NOT NULL, bytes {bytes} NOT NULL);
    CREATE TABLE host_keys (digest {key} PRIMARY KEY, made_at BIGINT NOT NULL);
    )sql",
    R"sql(
    CREATE TABLE members (device {key}, room {key}, PRIMARY KEY (device, room)) {clustered};
    CREATE INDEX members_by_room ON members (room);
    CREATE TABLE table_files (
        table_id {key}, file {key} REFERENCES files (id), PRIMARY KEY (table_id, file)) {clustered};
    CREATE INDEX table_files_by_file ON table_files (file);
    CREATE TABLE receipts (
        room {key}, request {key}, reply TEXT NOT NULL, PRIMARY KEY (room, request)) {clustered};
    CREATE TABLE results (
        device {key}, name {key}, table_id {key}, game TEXT NOT NULL, level TEXT NOT NULL, document TEXT NOT NULL,
        finished_at BIGINT NOT NULL, PRIMARY KEY (device, name, table_id)) {clustered};
    CREATE TABLE hosting_passes (room {key} PRIMARY KEY, digest TEXT NOT NULL);
    CREATE TABLE settings (name {key} PRIMARY KEY, value TEXT NOT NULL);
    )sql",
    R"sql(
    ALTER TABLE imports ADD COLUMN syntax BIGINT NOT NULL DEFAULT 1;
    )sql",
    R"sql(
    CREATE TABLE drafts (
        id {key}, version BIGINT, document TEXT NOT NULL, saved_at BIGINT NOT NULL, PRIMARY KEY (id, version));
    CREATE TABLE draft_files (draft {key}, id {key}, bytes {bytes} NOT NULL, PRIMARY KEY (draft, id));
    )sql",
};

// Runs `insert` with each row's key and each string that follows `marker` in its document. The text is
// searched and not parsed, so that a damaged document keeps what can still be found in it.
void index_documents(Database& database, const char* select, std::string_view marker, const char* insert) {
    for (auto page = database.run(select, {""}); !page.empty();
         page = database.run(select, {page.back()[0]})) {
        for (const Database::Row& row : page) {
            std::string_view rest = row[1];
            for (auto at = rest.find(marker); at != std::string_view::npos; at = rest.find(marker)) {
                rest.remove_prefix(at + marker.size());
                database.run(insert, {row[0], rest.substr(0, rest.find('"'))});
            }
        }
    }
}

void fill_indexes_of_version_4(Database& database) {
    index_documents(database, "SELECT code, document FROM rooms WHERE code > ?1 ORDER BY code LIMIT 200",
                    R"("device":")", "INSERT INTO members VALUES (?2, ?1) ON CONFLICT DO NOTHING");
    index_documents(database, "SELECT id, document FROM tables WHERE id > ?1 ORDER BY id LIMIT 200",
                    R"("id":")",
                    "INSERT INTO table_files SELECT ?1, id FROM files WHERE id = ?2 ON CONFLICT DO NOTHING");
}

}  // namespace

void migrate(Database& database) {
    const Dialect& dialect = database.dialect();
    Transaction transaction(database, dialect.begin_writing);
    const int version = database.schema_version();
    constexpr int newest = first_version + std::ssize(migrations) - 1;
    if (version > newest) {
        throw DatabaseError(fmt::format(
            "it was written by a newer Inquest (schema {}; this one knows up to {})", version, newest));
    }
    if (version != 0 && version < first_version)
        throw DatabaseError(fmt::format("no release of Inquest wrote it (schema {})", version));
    for (int next = std::max(version + 1, first_version); next <= newest; ++next) {
        database.run_script(fmt::format(fmt::runtime(migrations[next - first_version]),
                                        fmt::arg("key", dialect.text_key), fmt::arg("bytes", dialect.bytes),
                                        fmt::arg("clustered", dialect.clustered)));
        if (next == 4) fill_indexes_of_version_4(database);
        database.set_schema_version(next);
    }
    transaction.commit();
}

}  // namespace inquest::store
