#include "store/store.hpp"

#include <algorithm>
#include <ctime>

#include "store/schema.hpp"

namespace inquest::store {
namespace {

std::int64_t now() { return std::time(nullptr); }

void write(Sqlite& database, const RoomRow& row) {
    if (row.revision == 1) {
        database.run("INSERT INTO rooms VALUES (?1, 1, ?2, ?3)", {row.code, row.document, now()});
        return;
    }
    database.run(
        "UPDATE rooms SET revision = ?2, document = ?3, changed_at = ?4 WHERE code = ?1 AND revision = ?2 - "
        "1",
        {row.code, row.revision, row.document, now()});
    if (database.rows_changed() == 0) throw Conflict("the room has changed");
}

void write(Sqlite& database, const TableRow& row) {
    database.run("INSERT INTO tables VALUES (?1, ?2, ?3, ?4)", {row.id, row.room, row.document, now()});
}

void write(Sqlite& database, const StepRow& row) {
    database.run("INSERT INTO steps VALUES (?1, ?2, ?3, ?4, ?5)",
                 {row.table, row.number, row.step, row.request, now()});
}

void write(Sqlite& database, const ChatRow& row) {
    database.run("INSERT INTO chat VALUES (?1, ?2, ?3)", {row.room, row.number, row.document});
}

void write(Sqlite& database, const NoteRow& row) {
    database.run(
        "INSERT INTO notes VALUES (?1, ?2, ?3, ?4) ON CONFLICT (table_id, owner, item) DO UPDATE SET value = "
        "?4",
        {row.table, row.owner, row.item, row.value});
}

void write(Sqlite& database, const FileRow& row) {
    database.run("INSERT INTO files VALUES (?1, ?2) ON CONFLICT DO NOTHING", {row.id, Bytes{*row.bytes}});
}

void write(Sqlite& database, const ScoreRow& row) {
    database.run(
        "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (device, name, game, level) DO "
        "UPDATE "
        "SET wins = scores.wins + ?5, losses = scores.losses + ?6, wrong_accusations = "
        "scores.wrong_accusations + ?7",
        {row.device, row.name, row.game, row.level, row.wins, row.losses, row.wrong_accusations});
}

void write(Sqlite& database, const ClearScores& clear) {
    database.run(
        clear.keep_name
            ? "UPDATE scores SET wins = 0, losses = 0, wrong_accusations = 0 WHERE device = ?1 AND name = ?2"
            : "DELETE FROM scores WHERE device = ?1 AND name = ?2",
        {clear.device, clear.name});
}

}  // namespace

Store::Store(const std::filesystem::path& folder) : lock_(folder), database_(folder / "inquest.db") {
    migrate(database_);
}

std::vector<std::optional<Failure>> Store::commit(std::span<const Batch> batches) {
    std::vector<std::optional<Failure>> failures;
    try {
        database_.run("BEGIN IMMEDIATE");
        for (const Batch& batch : batches) failures.push_back(attempt(batch));
        database_.run("COMMIT");
    } catch (const DatabaseError& error) {
        failures.assign(batches.size(), Failure{false, error.what()});
        if (database_.in_transaction()) database_.run("ROLLBACK");
    }
    return failures;
}

// A conflict undoes its own batch and leaves the others in the transaction alone.
std::optional<Failure> Store::attempt(const Batch& batch) {
    std::optional<Failure> failure;
    database_.run("SAVEPOINT batch");
    try {
        for (const Write& each : batch) std::visit([&](const auto& row) { write(database_, row); }, each);
    } catch (const Conflict& conflict) {
        failure = Failure{true, conflict.what()};
        database_.run("ROLLBACK TO batch");
    }
    database_.run("RELEASE batch");
    return failure;
}

std::optional<RoomRow> Store::room(const std::string& code) {
    const auto rows = database_.run("SELECT revision, document FROM rooms WHERE code = ?1", {code});
    if (rows.empty()) return std::nullopt;
    return RoomRow{code, std::stoll(rows[0][0]), rows[0][1]};
}

std::optional<TableRow> Store::table(const std::string& id) {
    const auto rows = database_.run("SELECT room, document FROM tables WHERE id = ?1", {id});
    if (rows.empty()) return std::nullopt;
    return TableRow{id, rows[0][0], rows[0][1]};
}

std::vector<StepRow> Store::steps(const std::string& table) {
    std::vector<StepRow> steps;
    for (const auto& row : database_.run(
             "SELECT number, step, request FROM steps WHERE table_id = ?1 ORDER BY number", {table})) {
        steps.push_back({table, std::stoll(row[0]), row[1], row[2]});
    }
    return steps;
}

std::vector<ChatRow> Store::chat(const std::string& room, int most) {
    std::vector<ChatRow> lines;
    for (const auto& row :
         database_.run("SELECT number, document FROM chat WHERE room = ?1 ORDER BY number DESC LIMIT ?2",
                       {room, most})) {
        lines.push_back({room, std::stoll(row[0]), row[1]});
    }
    std::ranges::reverse(lines);
    return lines;
}

std::vector<NoteRow> Store::notes(const std::string& table) {
    std::vector<NoteRow> notes;
    for (const auto& row :
         database_.run("SELECT owner, item, value FROM notes WHERE table_id = ?1", {table})) {
        notes.push_back({table, row[0], row[1], row[2]});
    }
    return notes;
}

std::optional<FileRow> Store::file(const std::string& id) {
    auto rows = database_.run("SELECT bytes FROM files WHERE id = ?1", {id});
    if (rows.empty()) return std::nullopt;
    return FileRow{id, std::make_shared<const std::string>(std::move(rows[0][0]))};
}

std::vector<ScoreRow> Store::scores(const std::string& device) {
    std::vector<ScoreRow> scores;
    for (const auto& row :
         database_.run("SELECT name, game, level, wins, losses, wrong_accusations FROM scores "
                       "WHERE device = ?1 ORDER BY name, game, level",
                       {device})) {
        scores.push_back(
            {device, row[0], row[1], row[2], std::stoi(row[3]), std::stoi(row[4]), std::stoi(row[5])});
    }
    return scores;
}

}  // namespace inquest::store
