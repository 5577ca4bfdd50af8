#include "store/room_list.hpp"

namespace inquest::store {
namespace {

std::vector<ListedRoom> select_rooms(Database& database, std::string_view which, const std::string& key,
                                     int most) {
    std::string sql =
        "SELECT code, revision, document, coalesce((SELECT max("
        "(SELECT taken_at FROM steps WHERE table_id = id ORDER BY number DESC LIMIT 1)"
        ") FROM tables WHERE tables.room = code), changed_at) FROM rooms ";
    sql += which;
    std::vector<ListedRoom> rooms;
    for (const Database::Row& row : database.run(sql.c_str(), {key, most}))
        rooms.push_back({{row[0], std::stoll(row[1]), row[2]}, std::stoll(row[3])});
    return rooms;
}

}  // namespace

std::vector<ListedRoom> list_rooms(Database& database, const std::string& after_code, int most) {
    return select_rooms(database, "WHERE code > ?1 ORDER BY code LIMIT ?2", after_code, most);
}

std::vector<ListedRoom> list_rooms_of(Database& database, const std::string& device, int most) {
    return select_rooms(
        database, "JOIN members ON members.room = code WHERE device = ?1 ORDER BY changed_at DESC LIMIT ?2",
        device, most);
}

bool set_hosting_pass(Database& database, const std::string& room, const std::string& digest) {
    database.run(
        "INSERT INTO hosting_passes SELECT code, ?2 FROM rooms WHERE code = ?1 "
        "ON CONFLICT (room) DO UPDATE SET digest = ?2",
        {room, digest});
    return database.rows_changed() > 0;
}

std::optional<std::string> server_address(Database& database) {
    const auto rows = database.run("SELECT value FROM settings WHERE name = 'address'");
    return rows.empty() ? std::nullopt : std::optional(rows[0][0]);
}

}  // namespace inquest::store
