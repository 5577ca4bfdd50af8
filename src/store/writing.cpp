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

void put(Database& database, const ClearScores& clear) {
    database.run(
        clear.keep_name
            ? "UPDATE scores SET wins = 0, losses = 0, wrong_accusations = 0 WHERE device = ?1 AND name = ?2"
            : "DELETE FROM scores WHERE device = ?1 AND name = ?2",
        {clear.device, clear.name});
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
    for (const char* sql : {"DELETE FROM steps WHERE table_id IN (SELECT id FROM tables WHERE room = ?1)",
                            "DELETE FROM notes WHERE table_id IN (SELECT id FROM tables WHERE room = ?1)",
                            "DELETE FROM tables WHERE room = ?1", "DELETE FROM chat WHERE room = ?1"})
        database.run(sql, {clear.code});
}

}  // namespace

void write(Database& database, const Write& row) {
    std::visit([&](const auto& each) { put(database, each); }, row);
}

}  // namespace inquest::store
