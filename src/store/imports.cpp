#include "store/imports.hpp"

#include <ctime>

#include "store/import_parts.hpp"
#include "store/store.hpp"

namespace inquest::store {
namespace {

constexpr std::chrono::seconds longest_wait_for_another(60);

std::vector<ImportRow> list_imports(Database& database) {
    std::vector<ImportRow> rows;
    for (const auto& row : database.run("SELECT id, digest, size, syntax FROM imports ORDER BY id"))
        rows.push_back({row[0], row[1], std::stoll(row[2]), "", std::stoll(row[3])});
    return rows;
}

void write_rows(Database& database, const std::vector<ImportRow>& rows) {
    for (const ImportRow& row : rows) {
        database.run(
            "INSERT INTO imports VALUES (?1, ?2, ?3, ?4, ?5) "
            "ON CONFLICT (id) DO UPDATE SET digest = ?2, size = ?3, bytes = ?4, syntax = ?5",
            {row.id, row.digest, row.size, Bytes{row.bytes}, row.syntax});
    }
}

}  // namespace

Imports::Imports(const std::string& place) : place_(place), database_(open_database(place)) { tidy(); }

// An idle connection learns that PostgreSQL has restarted only by failing.
template <class Read>
auto Imports::reconnecting(Read read) {
    try {
        return read();
    } catch (const Unavailable&) {
        if (!is_postgres(place_)) throw;
        return read();
    }
}

std::vector<ImportRow> Imports::list() {
    return reconnecting([&] { return list_imports(*database_); });
}

std::optional<ImportRow> Imports::find(const std::string& id) {
    return reconnecting([&]() -> std::optional<ImportRow> {
        const Transaction snapshot(*database_, database_->dialect().begin_reading);
        for (ImportRow& row : list_imports(*database_)) {
            if (row.id != id) continue;
            row.bytes = read_import(*database_, id).value_or("");
            return std::move(row);
        }
        return std::nullopt;
    });
}

void Imports::put(const Chooser& choose) {
    if (is_postgres(place_)) {
        // Here a long transaction holds up no writer of another table.
        Transaction transaction(*database_, database_->dialect().begin_writing);
        database_->run_script("LOCK TABLE imports IN EXCLUSIVE MODE");
        write_rows(*database_, choose(list_imports(*database_)));
        transaction.commit();
        return;
    }
    try {
        put_in_parts(choose);
    } catch (const DatabaseError&) {
        tidy();
        throw;
    }
    tidy();
}

void Imports::put_in_parts(const Chooser& choose) {
    const ImportLock lock(place_, longest_wait_for_another);
    std::vector<ImportRow> rows = choose(list_imports(*database_));
    for (ImportRow& row : rows) row.bytes = write_import_parts(*database_, row.bytes);
    Transaction transaction(*database_, database_->dialect().begin_writing);
    write_rows(*database_, rows);
    transaction.commit();
}

bool Imports::remove(const std::string& id) {
    std::optional<ImportLock> lock;
    if (!is_postgres(place_)) lock.emplace(place_, longest_wait_for_another);
    database_->run("DELETE FROM imports WHERE id = ?1", {id});
    const bool removed = database_->rows_changed() > 0;
    lock.reset();
    tidy();
    return removed;
}

void Imports::tidy() noexcept {
    if (is_postgres(place_)) return;
    try {
        const ImportLock lock(place_, {});
        delete_unused_import_parts(*database_);
    } catch (const std::exception&) {
        // Whoever holds the lock tidies afterwards. On a full disk it is left to the next to open the
        // imports.
        return;
    }
}

void Imports::add_host_key(const std::string& digest) {
    database_->run("INSERT INTO host_keys VALUES (?1, ?2)", {digest, std::int64_t{std::time(nullptr)}});
}

bool Imports::has_host_key(const std::string& digest) {
    return !reconnecting([&] {
                return database_->run("SELECT 1 FROM host_keys WHERE digest = ?1", {digest});
            }).empty();
}

int Imports::forget_host_keys() {
    database_->run("DELETE FROM host_keys");
    return database_->rows_changed();
}

}  // namespace inquest::store
