#include "browser/device_routes.hpp"

#include <fstream>

#include "content/disk.hpp"
#include "core/crypto.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "service/api/types.hpp"
#include "store/copying.hpp"

namespace inquest::browser {
namespace {

namespace fs = std::filesystem;
using service::Api;
using service::HttpRequest;
using service::HttpResponse;
using service::Respond;

// The key is kept with the rooms that it opens, so that the two are never lost apart.
Refusable<Json> identify(store::Database& database, const std::string& body) {
    const auto query = decode<service::DeviceQuery>(body, "request");
    if (!query) return refusal_of(query);
    const auto kept = database.run("SELECT value FROM settings WHERE name = 'device key'");
    const std::string key = query->key.value_or(kept.empty() ? random_token() : kept[0][0]);
    if (const auto device = room::device_of(key); !device) return refusal_of(device);
    if (kept.empty() || kept[0][0] != key)
        database.run(
            "INSERT INTO settings VALUES ('device key', ?1) ON CONFLICT (name) DO UPDATE SET value = ?1",
            {key});
    return encode(service::DeviceKey{key});
}

HttpResponse back_up(const fs::path& data) {
    const fs::path file = data / "backup";
    store::back_up(data, file);
    auto bytes = content::read_file_up_to(file, std::numeric_limits<std::size_t>::max());
    fs::remove(file);
    if (!bytes) return service::response_to(bytes.error());
    return {.type = "application/vnd.sqlite3", .body = *std::move(bytes)};
}

Refusable<Json> restore(Api& api, const fs::path& data, const std::string& bytes) {
    const fs::path file = data / "backup";
    std::ofstream(file, std::ios::binary) << bytes;
    Refusable<Json> outcome;
    try {
        const store::Restored restored = store::restore(file, data);
        api.context.loader.complete();
        outcome = encode(service::Restored{restored.rooms, restored.skipped});
    } catch (const store::BadBackup& error) {
        outcome = refuse("That is not a backup that can be restored: {}.", error.what());
    }
    fs::remove(file);
    return outcome;
}

}  // namespace

void add_device_routes(Api& api, const fs::path& data) {
    api.post("/api/device", [](Api& api, const HttpRequest& request, const Respond& respond) {
        api.work_out(request, respond, [&api, body = request.body] {
            return service::json_response(identify(*api.context.storage.connect(), body));
        });
    });
    api.get("/api/backup", [data](Api& api, const HttpRequest& request, const Respond& respond) {
        api.work_out(request, respond, [data] { return back_up(data); });
    });
    api.post("/api/restore", [data](Api& api, const HttpRequest& request, const Respond& respond) {
        api.work_out(request, respond, [&api, data, body = request.body] {
            return service::json_response(restore(api, data, body));
        });
    });
}

}  // namespace inquest::browser
