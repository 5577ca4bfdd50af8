#include "store/store.hpp"

#include <algorithm>

#include "core/crypto.hpp"
#include "store/checkpointer.hpp"
#include "store/other_nodes.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"
#include "store/writing.hpp"

namespace inquest::store {

std::unique_ptr<Database> open_database(const std::string& place) {
    if (is_postgres(place)) {
        auto postgres = connect_to_postgres(place);
        migrate(*postgres);
        return postgres;
    }
    auto sqlite = std::make_unique<Sqlite>(make_private_file(make_data_folder(place) / database_file));
    // Checkpoints are left to a server's Checkpointer, and to the last connection to close.
    sqlite->run_script("PRAGMA wal_autocheckpoint = 0");
    migrate(*sqlite);
    sqlite->run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864");
    return sqlite;
}

Store::Store(const std::string& place) : node_(random_token()) {
    if (!is_postgres(place)) lock_.emplace(make_data_folder(place));
    database_ = open_database(place);
    if (auto* sqlite = dynamic_cast<Sqlite*>(database_.get()))
        checkpointer_ = std::make_unique<Checkpointer>(*sqlite, make_data_folder(place) / database_file);
}

Store::~Store() = default;

std::vector<std::optional<Failure>> Store::commit(std::span<const Batch> batches) {
    Failure failure;
    try {
        commit_together(batches);
        return std::vector<std::optional<Failure>>(batches.size());
    } catch (const Unavailable& error) {
        return {batches.size(), Failure{.unavailable = true, .cause = error.what()}};
    } catch (const Conflict& error) {
        failure = {.conflict = true, .cause = error.what()};
    } catch (const DatabaseError& error) {
        failure = {.cause = error.what()};
    }
    if (batches.size() <= 1) return {batches.size(), failure};
    // One room's conflict or damage must not stop the rest, so halve until it stands alone.
    auto failures = commit(batches.first(batches.size() / 2));
    std::ranges::move(commit(batches.subspan(batches.size() / 2)), std::back_inserter(failures));
    return failures;
}

void Store::commit_together(std::span<const Batch> batches) {
    Transaction transaction(*database_, database_->dialect().begin_writing);
    std::vector<std::string> rooms;
    for (const Batch& batch : batches) {
        for (const Write& row : batch) {
            write(*database_, row);
            if (const auto* head = std::get_if<Head>(&row)) rooms.push_back(head->room);
        }
    }
    if (is_shared()) announce(*database_, node_, rooms);
    transaction.commit();
}

Head Store::head(const std::string& room) {
    const auto rows = database_->run("SELECT changes, last_edit FROM heads WHERE room = ?1", {room});
    return rows.empty() ? Head{room} : Head{room, std::stoll(rows[0][0]), std::stoll(rows[0][1])};
}

std::optional<RoomRow> Store::room(const std::string& code) {
    const auto rows = database_->run("SELECT revision, document FROM rooms WHERE code = ?1", {code});
    if (rows.empty()) return std::nullopt;
    return RoomRow{code, std::stoll(rows[0][0]), rows[0][1]};
}

std::set<std::string> Store::devices_elsewhere(const std::string& room) {
    return store::devices_elsewhere(*database_, node_, room);
}

std::int64_t Store::count_rooms() {
    return std::stoll(database_->run("SELECT count(*) FROM rooms").at(0).at(0));
}

std::optional<TableRow> Store::table(const std::string& id) {
    const auto rows = database_->run("SELECT room, document FROM tables WHERE id = ?1", {id});
    if (rows.empty()) return std::nullopt;
    return TableRow{id, rows[0][0], rows[0][1]};
}

std::vector<StepRow> Store::steps(const std::string& table, std::int64_t first) {
    std::vector<StepRow> steps;
    for (const auto& row : database_->run(
             "SELECT number, step, request FROM steps WHERE table_id = ?1 AND number >= ?2 ORDER BY number",
             {table, first})) {
        steps.push_back({table, std::stoll(row[0]), row[1], row[2]});
    }
    return steps;
}

std::vector<ChatRow> Store::chat(const std::string& room, int most) {
    std::vector<ChatRow> lines;
    for (const auto& row :
         database_->run("SELECT number, document FROM chat WHERE room = ?1 ORDER BY number DESC LIMIT ?2",
                        {room, most})) {
        lines.push_back({room, std::stoll(row[0]), row[1]});
    }
    std::ranges::reverse(lines);
    return lines;
}

std::vector<NoteRow> Store::notes(const std::string& table) {
    std::vector<NoteRow> notes;
    for (const auto& row :
         database_->run("SELECT owner, item, value FROM notes WHERE table_id = ?1", {table})) {
        notes.push_back({table, row[0], row[1], row[2]});
    }
    return notes;
}

std::optional<FileRow> Store::file(const std::string& id) {
    auto rows = database_->run("SELECT bytes FROM files WHERE id = ?1", {id});
    if (rows.empty()) return std::nullopt;
    return FileRow{id, std::make_shared<const std::string>(std::move(rows[0][0]))};
}

std::vector<ScoreRow> Store::scores(const std::string& device) {
    std::vector<ScoreRow> scores;
    for (const auto& row :
         database_->run("SELECT name, game, level, wins, losses, wrong_accusations FROM scores "
                        "WHERE device = ?1 ORDER BY name, game, level",
                        {device})) {
        scores.push_back(
            {device, row[0], row[1], row[2], std::stoi(row[3]), std::stoi(row[4]), std::stoi(row[5])});
    }
    return scores;
}

std::vector<ResultRow> Store::results(const std::string& device, int most) {
    std::vector<ResultRow> results;
    for (const auto& row :
         database_->run("SELECT name, table_id, game, level, document, finished_at FROM results "
                        "WHERE device = ?1 ORDER BY finished_at DESC LIMIT ?2",
                        {device, std::int64_t{most}}))
        results.push_back({device, row[0], row[1], row[2], row[3], row[4], std::stoll(row[5])});
    return results;
}

std::optional<ReceiptRow> Store::receipt(const std::string& room, const std::string& request) {
    const auto rows =
        database_->run("SELECT reply FROM receipts WHERE room = ?1 AND request = ?2", {room, request});
    if (rows.empty()) return std::nullopt;
    return ReceiptRow{room, request, rows[0][0]};
}

bool Store::has_step(const std::string& table, const std::string& request) {
    return !database_->run("SELECT 1 FROM steps WHERE table_id = ?1 AND request = ?2", {table, request})
                .empty();
}

bool Store::has_hosting_pass(const std::string& room, const std::string& digest) {
    return !database_->run("SELECT 1 FROM hosting_passes WHERE room = ?1 AND digest = ?2", {room, digest})
                .empty();
}

std::vector<ListedRoom> Store::rooms_of(const std::string& device, int most) {
    return list_rooms_of(*database_, device, most);
}

std::vector<RoomRow> Store::idle_rooms(const Idleness& idle, const std::string& after_code, int most) {
    const char* sql =
        idle.even_if_played
            ? "SELECT code, revision, document FROM rooms WHERE code > ?2 AND changed_at < ?1 AND NOT EXISTS "
              "("
              "SELECT 1 FROM tables JOIN steps ON table_id = id WHERE room = code AND taken_at >= ?1) "
              "ORDER BY code LIMIT ?3"
            : "SELECT code, revision, document FROM rooms WHERE code > ?2 AND changed_at < ?1 "
              "AND NOT EXISTS (SELECT 1 FROM tables JOIN steps ON table_id = id WHERE room = code) "
              "AND NOT EXISTS (SELECT 1 FROM tables JOIN notes ON table_id = id WHERE room = code) "
              "AND NOT EXISTS (SELECT 1 FROM chat WHERE room = code) ORDER BY code LIMIT ?3";
    std::vector<RoomRow> rooms;
    for (const auto& row : database_->run(sql, {idle.since, after_code, most}))
        rooms.push_back({row[0], std::stoll(row[1]), row[2]});
    return rooms;
}

}  // namespace inquest::store
