#include "server/server_routes.hpp"

#include <algorithm>

#include "core/crypto.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "server/metrics.hpp"
#include "service/api/types.hpp"

namespace inquest::server {
namespace {

constexpr std::string_view cookie_name = "inquest_key=";
// Browsers keep no cookie for longer. Each visit starts the period again.
constexpr std::chrono::seconds cookie_life = std::chrono::days(400);

bool fits_a_cookie(const std::string& key) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    return room::device_of(key) && std::ranges::all_of(key, is_plain);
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
    const auto query = decode<service::DeviceQuery>(request.body, "request");
    if (!query) return response_to(query.error());
    const std::string key = query->key.value_or(key_in(request.cookie).value_or(random_token()));
    if (!fits_a_cookie(key))
        return error_response(Status::bad_request,
                              "That key must be 32 to 128 letters, digits, hyphens and underscores.");
    return {.body = encode(service::DeviceKey{key}).text,
            .set_cookie =
                fmt::format("{}{}; Max-Age={}; Path={}/api/device; HttpOnly; SameSite=Lax{}", cookie_name,
                            key, cookie_life.count(), request.root, request.secure ? "; Secure" : "")};
}

// A player who could read the counts could tell from them which room codes are right.
HttpResponse metrics_for(const HttpRequest& request) {
    if (!request.from_monitor) {
        return error_response(Status::forbidden,
                              "The metrics are for addresses named with --monitor. Behind a proxy, name that "
                              "with --proxy too.");
    }
    return {.type = "text/plain; version=0.0.4", .body = metrics().text()};
}

service::Api::Handler at_once(std::function<HttpResponse(const HttpRequest&)> answer) {
    return [answer = std::move(answer)](service::Api& /*api*/, const HttpRequest& request,
                                        const service::Respond& respond) { respond(answer(request)); };
}

}  // namespace

void add_server_routes(service::Api& api, ClientFiles client) {
    api.post("/api/device", at_once(identify));
    api.get("/metrics", at_once(metrics_for));
    api.get("/", at_once([client](const HttpRequest& request) {
                return client_file(client, request.path, request.root);
            }));
}

}  // namespace inquest::server
