#include "server/recovery_routes.hpp"

#include <algorithm>

#include "content/names.hpp"
#include "core/crypto.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "server/api_types.hpp"
#include "store/existing.hpp"
#include "table/edits.hpp"
#include "table/run_errand.hpp"

namespace inquest::server {
namespace {

constexpr std::string_view cookie_name = "inquest_key=";
// Browsers keep no cookie for longer. Each visit starts the period again.
constexpr std::chrono::seconds cookie_life = std::chrono::days(400);
constexpr int most_own_rooms = 500;
constexpr std::size_t most_found_rooms = 100;

bool fits_a_cookie(const std::string& key) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    return table::device_of(key) && std::ranges::all_of(key, is_plain);
}

std::optional<std::string> key_in(const std::string& cookies) {
    const std::size_t found = (" " + cookies).find(fmt::format(" {}", cookie_name));
    if (found == std::string::npos) return std::nullopt;
    const std::size_t start = found + cookie_name.size();
    std::string key = cookies.substr(start, cookies.find(';', start) - start);
    return fits_a_cookie(key) ? std::optional(std::move(key)) : std::nullopt;
}

// Safari erases what scripts have stored after seven days without a visit, but keeps a cookie that the server
// set.
HttpResponse identify(const HttpRequest& request) {
    const auto query = decode<DeviceQuery>(request.body, "request");
    if (!query) return response_to(query.error());
    const std::string key = query->key.value_or(key_in(request.cookie).value_or(random_token()));
    if (!fits_a_cookie(key))
        return error_response(bad_request,
                              "That key must be 32 to 128 letters, digits, hyphens and underscores.");
    return {
        .body = encode(DeviceKey{key}).text,
        .set_cookie = fmt::format("{}{}; Max-Age={}; Path=/api/device; HttpOnly; SameSite=Lax{}", cookie_name,
                                  key, cookie_life.count(), request.secure ? "; Secure" : "")};
}

Refusable<Json> search_rooms(store::Database& database, const std::string& body) {
    const auto search = decode<RoomSearch>(body, "request");
    if (!search) return refusal_of(search);
    const auto matches = [wanted = content::name_key(search->text)](const std::string& text) {
        return content::name_key(text).find(wanted) != std::string::npos;
    };
    FoundRooms found;
    for (table::StoredRoom& room : table::stored_rooms(database)) {
        if (!matches(room.code) && !matches(room.game) && !matches(room.campaign.value_or("")) &&
            std::ranges::none_of(room.people, matches))
            continue;
        ++found.total;
        if (found.rooms.size() < most_found_rooms) found.rooms.push_back(std::move(room));
    }
    return encode(found);
}

Refusable<Json> make_link(store::Database& database, const std::string& body) {
    return decode<HostingQuery>(body, "request")
        .and_then([&](const HostingQuery& query) { return table::make_hosting_link(database, query.room); })
        .map([](const std::string& path) { return encode(HostingLink{path}); });
}

}  // namespace

void RecoveryRoutes::answer(const HttpRequest& request, const Respond& respond) {
    if (request.method != "POST") return respond(method_must_be("POST"));
    if (request.path == "/api/device") return respond(identify(request));
    if (request.path == "/api/device/rooms") return own_rooms(request, respond);
    if (request.path == "/api/device/claim") return claim(request, respond);
    if (request.path == "/api/owner/rooms") return for_owner(request, respond, search_rooms);
    if (request.path == "/api/owner/link") return for_owner(request, respond, make_link);
    respond(no_such_route());
}

void RecoveryRoutes::own_rooms(const HttpRequest& request, const Respond& respond) {
    using Rows = std::vector<store::ListedRoom>;
    const auto device = decode<DeviceKey>(request.body, "request").and_then([](const DeviceKey& sent) {
        return table::device_of(sent.key);
    });
    if (!device) return respond(response_to(device.error()));
    hub_.services().read<Rows>(
        [device](store::Store& store) { return store.rooms_of(*device, most_own_rooms); },
        [this, device, respond, visitor = request.visitor](Refusable<Rows> rows) {
            if (!rows) return respond(response_to(rows.error()));
            table::run_errand<Json>(
                hub_.services().loop, visitor,
                [device, rows = *std::move(rows)] { return encode(table::own_rooms(rows, *device)); },
                as_json(respond));
        });
}

void RecoveryRoutes::claim(const HttpRequest& request, const Respond& respond) {
    const auto claim = decode<HostingClaim>(request.body, "request");
    const auto device = claim.and_then([](const HostingClaim& sent) { return table::device_of(sent.key); });
    if (!device) return respond(response_to(device.error()));
    table::use_hosting_link(hub_, claim->room, claim->pass, *device, [respond](const Refusable<>& used) {
        as_json(respond)(used.map([] { return Json{"{}"}; }));
    });
}

// Reading every room takes too long for the thread that stores moves, so the task has a connection of its
// own.
void RecoveryRoutes::for_owner(const HttpRequest& request, const Respond& respond,
                               Refusable<Json> (*task)(store::Database&, const std::string& body)) {
    owner_.require(request, respond, [this, request, respond, task] {
        table::run_errand<Json>(
            hub_.services().loop, request.visitor,
            [data = data_, task, body = request.body] {
                return task(*store::open_existing_database(data), body);
            },
            as_json(respond), request.stop);
    });
}

}  // namespace inquest::server
