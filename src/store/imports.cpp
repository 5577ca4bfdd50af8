#include "store/imports.hpp"

#include <ctime>

#include "store/store.hpp"

namespace inquest::store {

Imports::Imports(const std::string& place)
    : database_(open_database(place)), on_postgres_(is_postgres(place)) {}

std::vector<ImportRow> Imports::list() {
    std::vector<ImportRow> rows;
    for (const auto& row : database_->run("SELECT id, digest, size FROM imports ORDER BY id"))
        rows.push_back({row[0], row[1], std::stoll(row[2])});
    return rows;
}

std::optional<std::string> Imports::bytes(const std::string& id) {
    auto rows = database_->run("SELECT bytes FROM imports WHERE id = ?1", {id});
    return rows.empty() ? std::nullopt : std::optional(std::move(rows[0][0]));
}

void Imports::put(const std::function<std::vector<ImportRow>(const std::vector<ImportRow>&)>& choose) {
    Transaction transaction(*database_, database_->dialect().begin_writing);
    // SQLite has one writer at a time anyway.
    if (on_postgres_) database_->run_script("LOCK TABLE imports IN EXCLUSIVE MODE");
    for (const ImportRow& row : choose(list())) {
        database_->run(
            "INSERT INTO imports VALUES (?1, ?2, ?3, ?4) "
            "ON CONFLICT (id) DO UPDATE SET digest = ?2, size = ?3, bytes = ?4",
            {row.id, row.digest, row.size, Bytes{row.bytes}});
    }
    transaction.commit();
}

bool Imports::remove(const std::string& id) {
    database_->run("DELETE FROM imports WHERE id = ?1", {id});
    return database_->rows_changed() > 0;
}

void Imports::add_host_key(const std::string& digest) {
    database_->run("INSERT INTO host_keys VALUES (?1, ?2)", {digest, std::int64_t{std::time(nullptr)}});
}

bool Imports::has_host_key(const std::string& digest) {
    return !database_->run("SELECT 1 FROM host_keys WHERE digest = ?1", {digest}).empty();
}

int Imports::forget_host_keys() {
    database_->run("DELETE FROM host_keys");
    return database_->rows_changed();
}

}  // namespace inquest::store
