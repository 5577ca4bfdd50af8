#include "store/copying.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>
#include <algorithm>
#include <cstring>
#include <ctime>
#include <set>

#include "core/crypto.hpp"
#include "store/drafts.hpp"
#include "store/existing.hpp"
#include "store/import_parts.hpp"
#include "store/imports.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"
#include "store/store.hpp"

namespace inquest::store {
namespace {

namespace fs = std::filesystem;

struct Shape {
    std::string_view name;
    // The first columns, which are its key, and a value below any of theirs.
    std::string_view key;
    std::vector<std::string> before_first;
    // The column that names the room or table to which a row belongs.
    std::optional<int> owner;
    int rows_at_once = 500;
    // Which of its rows to copy.
    std::string condition = "TRUE";
};

// Copies one table a page at a time, so that a running server is never kept waiting for long. It gives
// the rows that it left out for their owners, by their first columns.
std::vector<std::string> copy_rows(Database& from, Database& to, const Shape& shape,
                                   const std::set<std::string>& left_out) {
    const auto marks = [](std::size_t count) {
        std::string text = "?1";
        for (std::size_t mark = 2; mark <= count; ++mark) text += fmt::format(", ?{}", mark);
        return text;
    };
    const std::string select =
        fmt::format("SELECT * FROM {0} WHERE ({1}) > ({2}) AND {4} ORDER BY {1} LIMIT {3}", shape.name,
                    shape.key, marks(shape.before_first.size()), shape.rows_at_once, shape.condition);
    std::vector<std::string> skipped;
    for (std::vector<std::string> last = shape.before_first;;) {
        const auto rows =
            from.run_with(select.c_str(), std::vector<Database::Value>(last.begin(), last.end()));
        if (rows.empty()) return skipped;
        const std::string insert = fmt::format("INSERT INTO {} VALUES ({}) ON CONFLICT DO NOTHING",
                                               shape.name, marks(rows[0].size()));
        Transaction transaction(to, to.dialect().begin_writing);
        for (const Database::Row& row : rows) {
            std::vector<Database::Value> values(row.begin(), row.end());
            if (shape.name == "files") values[1] = Bytes{row[1]};
            if (shape.name == "imports") values[3] = Bytes{row[3]};
            if (shape.owner && left_out.contains(row[*shape.owner])) {
                skipped.push_back(row[0]);
            } else {
                to.run_with(insert.c_str(), values);
            }
        }
        transaction.commit();
        last.assign(rows.back().begin(), rows.back().begin() + std::ssize(last));
    }
}

// All but the imports. It must be called in a transaction on `from`.
Restored merge(Database& from, Database& to) {
    std::set<std::string> taken;
    for (const Database::Row& row : to.run("SELECT code FROM rooms")) taken.insert(row[0]);
    const auto their_tables = copy_rows(from, to, {"tables", "id", {""}, 1}, taken);
    const std::set<std::string> tables(their_tables.begin(), their_tables.end());
    copy_rows(from, to,
              {"files", "id", {""}, std::nullopt, 20, fmt::format("id NOT LIKE '{}%'", import_part_prefix)},
              {});
    copy_rows(from, to, {"table_files", "table_id, file", {"", ""}, 0}, tables);
    copy_rows(from, to, {"steps", "table_id, number", {"", "0"}, 0}, tables);
    copy_rows(from, to, {"notes", "table_id, owner, item", {"", "", ""}, 0}, tables);
    copy_rows(from, to, {"chat", "room, number", {"", "0"}, 0}, taken);
    copy_rows(from, to, {"receipts", "room, request", {"", ""}, 0}, taken);
    copy_rows(from, to, {"members", "device, room", {"", ""}, 1}, taken);
    copy_rows(from, to, {"scores", "device, name, game, level", {"", "", "", ""}}, {});
    copy_rows(from, to, {"results", "device, name, table_id", {"", "", ""}}, {});
    copy_drafts(from, to);
    const int skipped = static_cast<int>(copy_rows(from, to, {"rooms", "code", {""}, 0}, taken).size());
    return {std::stoi(from.run("SELECT count(*) FROM rooms").at(0).at(0)) - skipped, skipped};
}

// Each goes in as a new import does, so that a running server's moves do not wait for it.
void restore_imports(Database& from, const std::string& place) {
    Imports imports(place);
    for (const Database::Row& row : from.run("SELECT id, digest, size, syntax FROM imports")) {
        imports.put([&](const std::vector<ImportRow>& stored) -> std::vector<ImportRow> {
            if (std::ranges::count(stored, row[0], &ImportRow::id) > 0) return {};
            return {{row[0], row[1], std::stoll(row[2]), read_import(from, row[0]).value_or(""),
                     std::stoll(row[3])}};
        });
    }
}

void require_something_to_restore(Database& backup) {
    if (!backup
             .run("SELECT 1 FROM rooms UNION ALL SELECT 1 FROM scores UNION ALL SELECT 1 FROM imports "
                  "UNION ALL SELECT 1 FROM drafts LIMIT 1")
             .empty())
        return;
    throw DatabaseError(fmt::format(
        "it holds no rooms, scores, imports or drafts. If it is a copy of {0} from a server that was "
        "running or was killed, the games are in {0}-wal, so name the whole data folder",
        database_file));
}

// It holds every table's seed, so only its owner may read it.
class ScratchFile {
public:
    explicit ScratchFile(const fs::path& folder)
        : path_(folder / (".inquest-" + random_token())),
          descriptor_(open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
        if (descriptor_ < 0)
            throw DatabaseError(fmt::format("{}: {}", folder.string(), std::strerror(errno)));
    }
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile() {
        close(descriptor_);
        unlink(path_.c_str());
    }

    const fs::path& path() const { return path_; }

    void keep_as(const fs::path& file) const {
        if (fsync(descriptor_) != 0 || std::rename(path_.c_str(), file.c_str()) != 0)
            throw DatabaseError(std::strerror(errno));
    }

private:
    fs::path path_;
    int descriptor_;
};

void copy_sqlite(const fs::path& source, const fs::path& copy) {
    std::error_code error;
    const fs::path file = fs::is_directory(source, error) ? source / database_file : source;
    if (!fs::exists(file, error)) throw DatabaseError(fmt::format("there is no {}", file.string()));
    Sqlite database(file, Sqlite::IfMissing::fail);
    if (database.schema_version() == 0)
        throw DatabaseError(fmt::format("{} is not Inquest's", file.string()));
    database.run("VACUUM INTO ?1", {copy.string()});
}

}  // namespace

void back_up(const std::string& place, const fs::path& file) {
    const ScratchFile scratch(fs::absolute(file).parent_path());
    if (is_postgres(place)) {
        Sqlite copy(scratch.path());
        copy.run_script("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;");
        migrate(copy);
        const auto source = open_existing_database(place);
        const Transaction snapshot(*source, source->dialect().begin_reading);
        copy_rows(*source, copy, {"imports", "id", {""}, std::nullopt, 1}, {});
        merge(*source, copy);
    } else {
        if (std::error_code error; !fs::is_regular_file(place, error)) require_data(place);
        copy_sqlite(place, scratch.path());
    }
    scratch.keep_as(file);
}

// It works from a copy, as an older backup must be migrated and the original left alone.
Restored restore(const fs::path& backup, const std::string& place) {
    const ScratchFile scratch(fs::temp_directory_path());
    try {
        copy_sqlite(backup, scratch.path());
        Sqlite copy(scratch.path());
        migrate(copy);
        require_something_to_restore(copy);
        // Otherwise a room that was cleared as idle would be cleared again within the hour.
        copy.run("UPDATE rooms SET changed_at = ?1", {std::int64_t{std::time(nullptr)}});
    } catch (const Unavailable&) {
        throw;
    } catch (const DatabaseError& error) {
        throw BadBackup(error.what());
    }
    Sqlite copy(scratch.path());
    const Transaction snapshot(copy, copy.dialect().begin_reading);
    restore_imports(copy, place);
    return merge(copy, *open_database(place));
}

}  // namespace inquest::store
