// How a device finds its rooms again, and how the server's owner hands a room back to its people.

#include <algorithm>

#include "content/names.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "service/api/api.hpp"
#include "service/api/types.hpp"

namespace inquest::service {
namespace {

constexpr int most_own_rooms = 500;
constexpr std::size_t most_found_rooms = 100;

void list_own_rooms(Api& api, const HttpRequest& request, const Respond& respond) {
    using Rows = std::vector<store::ListedRoom>;
    const auto device = decode<DeviceKey>(request.body, "request").and_then([](const DeviceKey& sent) {
        return room::device_of(sent.key);
    });
    if (!device) return respond(response_to(device.error()));
    api.context.read<Rows>([device](store::Store& store) { return store.rooms_of(*device, most_own_rooms); },
                           [&api, device, request, respond](Refusable<Rows> rows) {
                               if (!rows) return respond(response_to(rows.error()));
                               api.work_out(request, respond, [device, rows = *std::move(rows)] {
                                   return json_response(encode(own_rooms(rows, *device)));
                               });
                           });
}

void claim_hosting(Api& api, const HttpRequest& request, const Respond& respond) {
    const auto claim = decode<HostingClaim>(request.body, "request");
    const auto device = claim.and_then([](const HostingClaim& sent) { return room::device_of(sent.key); });
    if (!device) return respond(response_to(device.error()));
    use_hosting_link(api.registry, claim->room, claim->pass, *device, [respond](const Refusable<>& used) {
        respond(used ? json_response(Json{}) : response_to(used.error()));
    });
}

HttpResponse search_rooms(Api& api, const std::string& body) {
    const auto search = decode<RoomSearch>(body, "request");
    if (!search) return response_to(search.error());
    const auto matches = [wanted = content::name_key(search->text)](const std::string& text) {
        return content::name_key(text).find(wanted) != std::string::npos;
    };
    FoundRooms found;
    for (StoredRoom& room : stored_rooms(*api.context.storage.connect())) {
        if (!matches(room.code) && !matches(room.game) && !matches(room.campaign.value_or("")) &&
            std::ranges::none_of(room.people, matches))
            continue;
        ++found.total;
        if (found.rooms.size() < most_found_rooms) found.rooms.push_back(std::move(room));
    }
    return json_response(encode(found));
}

HttpResponse make_link(Api& api, const std::string& body) {
    const auto path = decode<HostingQuery>(body, "request").and_then([&](const HostingQuery& query) {
        return make_hosting_link(*api.context.storage.connect(), query.room);
    });
    return path ? json_response(encode(HostingLink{*path})) : response_to(path.error());
}

}  // namespace

void add_recovery_routes(Api& api) {
    api.post("/api/device/rooms", list_own_rooms);
    api.post("/api/device/claim", claim_hosting);
    api.post_for_owner("/api/owner/rooms", search_rooms);
    api.post_for_owner("/api/owner/link", make_link);
}

}  // namespace inquest::service
