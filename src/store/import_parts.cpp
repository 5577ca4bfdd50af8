#include "store/import_parts.hpp"

#include <fmt/format.h>
#include <set>
#include <thread>

#include "core/crypto.hpp"

namespace inquest::store {
namespace {

constexpr std::size_t part_size = 128 << 10;

// SQLite keeps no queue of writers, so one that is waiting needs a moment in which to find the lock free.
void let_others_write() { std::this_thread::sleep_for(std::chrono::milliseconds(3)); }

std::vector<Database::Row> parts_under(Database& database, std::string_view prefix) {
    return database.run("SELECT id FROM files WHERE id > ?1 AND id < ?2 ORDER BY id",
                        {prefix, std::string(prefix) + "~"});
}

}  // namespace

std::string write_import_parts(Database& database, std::string_view bytes) {
    std::string prefix = fmt::format("{}{}/", import_part_prefix, random_token());
    for (std::size_t start = 0; start < bytes.size(); start += part_size) {
        database.run("INSERT INTO files VALUES (?1, ?2)",
                     {fmt::format("{}{:010}", prefix, start), Bytes{bytes.substr(start, part_size)}});
        let_others_write();
    }
    return prefix;
}

std::optional<std::string> read_import(Database& database, const std::string& id) {
    auto rows = database.run("SELECT bytes FROM imports WHERE id = ?1", {id});
    if (rows.empty()) return std::nullopt;
    if (!rows[0][0].starts_with(import_part_prefix)) return std::move(rows[0][0]);
    std::string bytes;
    for (const Database::Row& part : parts_under(database, rows[0][0]))
        bytes += database.run("SELECT bytes FROM files WHERE id = ?1", {part[0]}).at(0).at(0);
    return bytes;
}

void delete_unused_import_parts(Database& database) {
    std::set<std::string> used;
    // The length keeps whole zips from being read.
    for (const Database::Row& row : database.run("SELECT bytes FROM imports WHERE length(bytes) < 100"))
        used.insert(row[0]);
    for (const Database::Row& part : parts_under(database, import_part_prefix)) {
        if (used.contains(part[0].substr(0, part[0].rfind('/') + 1))) continue;
        database.run("DELETE FROM files WHERE id = ?1", {part[0]});
        let_others_write();
    }
}

}  // namespace inquest::store
