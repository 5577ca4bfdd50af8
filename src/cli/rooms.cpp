// The command `rooms`.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/data.hpp"
#include "core/encode.hpp"
#include "service/recovery.hpp"
#include "store/existing.hpp"

namespace inquest::cli {
namespace {

struct RoomsFlags {
    std::string link;
    bool json = false;
    std::string data;
};

struct Link {
    std::string code;
    std::string link;
};
INQUEST_DESCRIBE(Link, (code, link))

Exit print_link(store::Database& database, const RoomsFlags& flags) {
    const auto path = service::make_hosting_link(database, flags.link);
    if (!path) return fail(Exit::wrong_input, path.error().reason + " `inquest rooms` lists them.");
    const std::string link = store::server_address(database).value_or("http://localhost:4747") + *path;
    fmt::print("{}\n", flags.json ? encode(Link{room::tidy_code(flags.link), link}).text : link);
    if (!flags.json)
        fmt::print(stderr, "Whoever opens this first becomes the room's host, and can see any hand.\n");
    return Exit::done;
}

Exit print_rooms(store::Database& database, const RoomsFlags& flags) {
    const auto rooms = service::stored_rooms(database);
    for (const service::StoredRoom& room : rooms) {
        if (flags.json) {
            fmt::print("{}\n", encode(room).text);
        } else {
            fmt::print("{}  {:10}  {}  {}\n", room.code, room.game.empty() ? "unreadable" : room.game,
                       room.last_played, fmt::join(room.people, ", "));
        }
    }
    if (rooms.empty()) fmt::print(stderr, "No room is stored.\n");
    return Exit::done;
}

}  // namespace

Command rooms_command() {
    auto flags = std::make_shared<RoomsFlags>();
    return {"rooms",
            "List the stored rooms, or hand one back to its players",
            {{"--link", &flags->link, "Print a link that gives the hosting of the room with this code"},
             {"--json", &flags->json, "Write one JSON object a line"},
             data_flag(flags->data)},
            [flags] {
                return with_data(flags->data, [&](const std::string& place) {
                    const auto database = store::open_existing_database(place);
                    return flags->link.empty() ? print_rooms(*database, *flags)
                                               : print_link(*database, *flags);
                });
            }};
}

}  // namespace inquest::cli
