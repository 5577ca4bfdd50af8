#pragma once

// HTTP as the routes see it, free of Beast.

#include <array>
#include <functional>
#include <stop_token>
#include <string>

#include "core/describe.hpp"
#include "table/visitor.hpp"

namespace inquest::server {

inline constexpr int not_modified = 304;
inline constexpr int bad_request = 400;
inline constexpr int forbidden = 403;
inline constexpr int not_found = 404;
inline constexpr int wrong_method = 405;
inline constexpr int conflict = 409;
inline constexpr int body_too_large = 413;
inline constexpr int unusable = 422;
inline constexpr int too_many_requests = 429;
inline constexpr int headers_too_large = 431;
inline constexpr int unavailable = 503;
inline constexpr int out_of_space = 507;

// These take a body past the usual limit. Such a request is first routed without its body, which is read
// only if the answer is `send_the_body`.
inline constexpr std::array<std::string_view, 2> upload_paths{"/api/library/import", "/api/library/replace"};
inline constexpr int send_the_body = 100;

struct HttpRequest {
    std::string method;
    // Without its query.
    std::string path;
    std::string body;
    table::VisitorPtr visitor;
    // It is from an address that may read the metrics.
    bool from_monitor = false;
    // As the client sent it. `OwnerCheck` says whether it is good.
    std::string host_key;
    // The Cookie header, unparsed.
    std::string cookie;
    // The server's public URL is https.
    bool secure = false;
    // The size of a body that has not been read yet.
    std::size_t unread = 0;
    // Requested if the client goes away before it is answered.
    std::stop_token stop;
};

struct HttpResponse {
    int status = 200;
    std::string type = "application/json";
    std::string body;
    // Its address names its content, so a browser may keep it for ever.
    bool immutable = false;
    // Users' pictures get a policy under which no script can run.
    bool untrusted = false;
    // The body as the build compressed it, if it did.
    std::string_view gzipped;
    // Changes whenever the body does, so that a browser can ask whether its copy is still good.
    std::string tag;
    // The value of a Set-Cookie header, which is sent unless this is empty.
    std::string set_cookie;
};

using Respond = std::function<void(HttpResponse)>;
using Router = std::function<void(const HttpRequest&, const Respond&)>;

HttpResponse error_response(int status, const std::string& reason);
HttpResponse response_to(const Refusal& refusal);
std::function<void(Refusable<Json>)> as_json(const Respond& respond);
HttpResponse no_such_route();
HttpResponse method_must_be(std::string_view method);

}  // namespace inquest::server
