#pragma once

// Requests and answers as the routes see them, with no socket in sight.

#include <array>
#include <boost/beast/http/status.hpp>
#include <functional>
#include <stop_token>
#include <string>

#include "core/describe.hpp"
#include "service/quota.hpp"

namespace inquest::service {

using Status = boost::beast::http::status;

// These take a body past the usual limit. Such a request is first routed without its body, which is read
// only if the answer is `Status::continue_`.
inline constexpr std::array<std::string_view, 4> upload_paths{"/api/library/import", "/api/library/replace",
                                                              "/api/studio/save", "/api/studio/unzip"};

struct HttpRequest {
    std::string method;
    // Without its query.
    std::string path;
    std::string body;
    QuotaPtr quota;
    // It is from an address that may read the metrics.
    bool from_monitor = false;
    // It needs no host key, because it is from the one device that the service runs on.
    bool from_owner = false;
    // As the client sent it.
    std::string host_key;
    // The Cookie header, unparsed.
    std::string cookie;
    // The path of the server's public URL, as in /games. It has been taken off `path`.
    std::string root;
    // The server's public URL is https.
    bool secure = false;
    // The size of a body that has not been read yet.
    std::size_t unread = 0;
    // Requested if the client goes away before it is answered.
    std::stop_token stop;
};

struct HttpResponse {
    Status status = Status::ok;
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
    // For a request with the wrong method, those that the route takes.
    std::string_view allow;
};

using Respond = std::function<void(HttpResponse)>;

HttpResponse error_response(Status status, const std::string& reason);
HttpResponse response_to(const Refusal& refusal);
HttpResponse json_response(Refusable<Json> answer);

}  // namespace inquest::service
