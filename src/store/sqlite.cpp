#include "store/sqlite.hpp"

#include <sqlite3.h>
#include <cerrno>
#include <thread>

#include "core/variant.hpp"

namespace inquest::store {
namespace {

// SQLite takes a null pointer for NULL, which is what an empty view may hold.
const char* start_of(std::string_view text) { return text.empty() ? "" : text.data(); }

int bind(sqlite3_stmt* statement, int place, const Sqlite::Value& value) {
    return match(
        value, [&](std::int64_t number) { return sqlite3_bind_int64(statement, place, number); },
        [&](std::string_view text) {
            return sqlite3_bind_text64(statement, place, start_of(text), text.size(), SQLITE_STATIC,
                                       SQLITE_UTF8);
        },
        [&](Bytes blob) {
            return sqlite3_bind_blob64(statement, place, start_of(blob.bytes), blob.bytes.size(),
                                       SQLITE_STATIC);
        });
}

Sqlite::Row read_row(sqlite3_stmt* statement) {
    Sqlite::Row row;
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
        row.emplace_back(bytes, bytes + sqlite3_column_bytes(statement, column));
    }
    return row;
}

// SQLite's own handler sleeps for longer and longer, and would miss the gaps between the parts of an import.
int wait_for_lock(void* /*nothing*/, int tries) {
    constexpr int patience_ms = 2000;
    if (tries >= patience_ms) return 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return 1;
}

}  // namespace

Sqlite::Sqlite(const std::filesystem::path& file, IfMissing if_missing)
    : connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX |
                      (if_missing == IfMissing::create ? SQLITE_OPEN_CREATE : 0);
    const int status = sqlite3_open_v2(file.c_str(), &opened, flags, nullptr);
    connection_.reset(opened);
    if (status != SQLITE_OK) fail();
    sqlite3_busy_handler(opened, wait_for_lock, nullptr);
}

std::vector<Sqlite::Row> Sqlite::run_with(const char* sql, std::span<const Value> values) {
    auto known = prepared_.find(sql);
    if (known == prepared_.end()) {
        sqlite3_stmt* fresh = nullptr;
        if (sqlite3_prepare_v2(connection_.get(), sql, -1, &fresh, nullptr) != SQLITE_OK) fail();
        known = prepared_.try_emplace(sqlite3_sql(fresh), fresh, sqlite3_finalize).first;
    }
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(known->second.get(), sqlite3_reset);
    for (int place = 1; const Value& value : values) {
        if (bind(statement.get(), place++, value) != SQLITE_OK) fail();
    }
    std::vector<Row> rows;
    for (int status = sqlite3_step(statement.get()); status != SQLITE_DONE;
         status = sqlite3_step(statement.get())) {
        if (status != SQLITE_ROW) fail();
        rows.push_back(read_row(statement.get()));
    }
    return rows;
}

void Sqlite::run_script(const std::string& sql) {
    if (sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

int Sqlite::rows_changed() const { return sqlite3_changes(connection_.get()); }

const Dialect& Sqlite::dialect() const {
    static constexpr Dialect sqlite{"BEGIN", "BEGIN IMMEDIATE", "TEXT", "BLOB", "WITHOUT ROWID"};
    return sqlite;
}

void Sqlite::roll_back() noexcept {
    if (sqlite3_get_autocommit(connection_.get()) == 0)
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

int Sqlite::schema_version() { return std::stoi(run("PRAGMA user_version").at(0).at(0)); }

void Sqlite::set_schema_version(int version) {
    run_script("PRAGMA user_version = " + std::to_string(version));
}

void Sqlite::after_each_commit(std::function<void(int)> listener) {
    const auto tell = [](void* self, sqlite3* /*connection*/, const char* /*name*/, int pages) noexcept {
        if (const auto& heard = static_cast<Sqlite*>(self)->commit_listener_) heard(pages);
        return SQLITE_OK;
    };
    commit_listener_ = std::move(listener);
    sqlite3_wal_hook(connection_.get(), tell, this);
}

void Sqlite::checkpoint() noexcept {
    sqlite3_wal_checkpoint_v2(connection_.get(), "main", SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
}

void Sqlite::fail() const {
    const char* cause = sqlite3_errmsg(connection_.get());
    if (sqlite3_extended_errcode(connection_.get()) == SQLITE_CONSTRAINT_PRIMARYKEY) throw Conflict(cause);
    const int code = sqlite3_errcode(connection_.get());
    if (code == SQLITE_IOERR && errno == EFBIG)
        throw Unavailable("a file on the disk has reached the limit on its size");
    if (code == SQLITE_BUSY || code == SQLITE_FULL || code == SQLITE_IOERR) throw Unavailable(cause);
    throw DatabaseError(cause);
}

}  // namespace inquest::store
