#include "store/writing.hpp"

#include <ctime>

namespace inquest::store {
namespace {

std::int64_t now() { return std::time(nullptr); }

void put(Database& database, const RoomRow& row) {
    if (row.revision == 1) {
        database.run("INSERT INTO rooms VALUES (?1, 1, ?2, ?3)", {row.code, row.document, now()});
        return;
    }
    database.run(
        "UPDATE rooms SET revision = ?2, document = ?3, changed_at = ?4 "
        "WHERE code = ?1 AND revision + 1 = ?2",
        {row.code, row.revision, row.document, now()});
    if (database.rows_changed() == 0) throw Conflict("the room has changed");
}

void put(Database& database, const MemberRow& row) {
    database.run(row.present ? "INSERT INTO members VALUES (?1, ?2) ON CONFLICT DO NOTHING"
                             : "DELETE FROM members WHERE device = ?1 AND room = ?2",
                 {row.device, row.room});
}

void put(Database& database, const TableFileRow& row) {
    database.run("INSERT INTO table_files VALUES (?1, ?2) ON CONFLICT DO NOTHING", {row.table, row.file});
}

void put(Database& database, const ReceiptRow& row) {
    database.run("INSERT INTO receipts VALUES (?1, ?2, ?3)", {row.room, row.request, row.reply});
}

void put(Database& database, const TableRow& row) {
    database.run("INSERT INTO tables VALUES (?1, ?2, ?3, ?4)", {row.id, row.room, row.document, now()});
}

void put(Database& database, const StepRow& row) {
    database.run("INSERT INTO steps VALUES (?1, ?2, ?3, ?4, ?5)",
                 {row.table, row.number, row.step, row.request, now()});
}

void put(Database& database, const ChatRow& row) {
    database.run("INSERT INTO chat VALUES (?1, ?2, ?3)", {row.room, row.number, row.document});
}

void put(Database& database, const NoteRow& row) {
    database.run(
        "INSERT INTO notes VALUES (?1, ?2, ?3, ?4) "
        "ON CONFLICT (table_id, owner, item) DO UPDATE SET value = ?4",
        {row.table, row.owner, row.item, row.value});
}

void put(Database& database, const FileRow& row) {
    database.run("INSERT INTO files VALUES (?1, ?2) ON CONFLICT DO NOTHING", {row.id, Bytes{*row.bytes}});
}

void put(Database& database, const ScoreRow& row) {
    database.run(
        "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (device, name, game, level) "
        "DO UPDATE SET wins = scores.wins + ?5, losses = scores.losses + ?6, "
        "wrong_accusations = scores.wrong_accusations + ?7",
        {row.device, row.name, row.game, row.level, row.wins, row.losses, row.wrong_accusations});
}

void put(Database& database, const ResultRow& row) {
    database.run("INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO NOTHING",
                 {row.device, row.name, row.table, row.game, row.level, row.document, now()});
}

void put(Database& database, const ClearScores& clear) {
    database.run("DELETE FROM results WHERE device = ?1 AND name = ?2", {clear.device, clear.name});
    database.run(
        clear.keep_name
            ? "UPDATE scores SET wins = 0, losses = 0, wrong_accusations = 0 WHERE device = ?1 AND name = ?2"
            : "DELETE FROM scores WHERE device = ?1 AND name = ?2",
        {clear.device, clear.name});
}

void put(Database& database, const CopyScores& copy) {
    database.run(
        "INSERT INTO results SELECT ?2, name, table_id, game, level, document, finished_at FROM results "
        "WHERE device = ?1 AND name = ?3 ON CONFLICT DO NOTHING",
        {copy.from_device, copy.to_device, copy.name});
    database.run(
        "INSERT INTO scores SELECT ?2, name, game, level, wins, losses, wrong_accusations FROM scores "
        "WHERE device = ?1 AND name = ?3 ON CONFLICT DO NOTHING",
        {copy.from_device, copy.to_device, copy.name});
}

void put(Database& database, const UseHostingPass& use) {
    database.run("DELETE FROM hosting_passes WHERE room = ?1 AND digest = ?2", {use.room, use.digest});
    if (database.rows_changed() == 0) throw Conflict("the link has been used");
}

void put(Database& database, const ServerAddress& address) {
    database.run("INSERT INTO settings VALUES ('address', ?1) ON CONFLICT (name) DO UPDATE SET value = ?1",
                 {address.url});
}

void put(Database& database, const Head& head) {
    database.run(head.changes == 1
                     ? "INSERT INTO heads VALUES (?1, ?2, ?3)"
                     : "UPDATE heads SET changes = ?2, last_edit = ?3 WHERE room = ?1 AND changes + 1 = ?2",
                 {head.room, head.changes, head.last_edit});
    if (database.rows_changed() == 0) throw Conflict("the room has changed");
}

void put(Database& database, const ClearRoom& clear) {
    database.run("DELETE FROM heads WHERE room = ?1", {clear.code});
    database.run("DELETE FROM rooms WHERE code = ?1 AND revision = ?2", {clear.code, clear.revision});
    if (database.rows_changed() == 0) throw Conflict("the room has changed");
    const auto files = database.run(
        "DELETE FROM table_files WHERE table_id IN (SELECT id FROM tables WHERE room = ?1) RETURNING file",
        {clear.code});
    for (const Database::Row& file : files) {
        database.run(
            "DELETE FROM files WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM table_files WHERE file = ?1)",
            {file[0]});
    }
    for (const char* sql : {"DELETE FROM steps WHERE table_id IN (SELECT id FROM tables WHERE room = ?1)",
                            "DELETE FROM notes WHERE table_id IN (SELECT id FROM tables WHERE room = ?1)",
                            "DELETE FROM tables WHERE room = ?1", "DELETE FROM chat WHERE room = ?1",
                            "DELETE FROM members WHERE room = ?1", "DELETE FROM receipts WHERE room = ?1",
                            "DELETE FROM hosting_passes WHERE room = ?1"})
        database.run(sql, {clear.code});
}

}  // namespace

void write(Database& database, const Write& row) {
    std::visit([&](const auto& each) { put(database, each); }, row);
}

}  // namespace inquest::store
