#pragma once

// HTTP as the routes see it, free of Beast.

#include <functional>
#include <string>

#include "table/visitor.hpp"

namespace inquest::server {

inline constexpr int too_many_requests = 429;

struct HttpRequest {
    std::string method;
    // Without its query.
    std::string path;
    std::string body;
    table::VisitorPtr visitor;
    // It is from this machine, or from an address that the host lets read the metrics.
    bool from_monitor = false;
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
};

using Respond = std::function<void(HttpResponse)>;
using Router = std::function<void(const HttpRequest&, const Respond&)>;

HttpResponse error_response(int status, const std::string& reason);

}  // namespace inquest::server
