#pragma once

// Sends no more bytes than a client needs: gzip where it accepts that, and nothing where it has the answer.

#include "server/http.hpp"

namespace inquest::server {

// Two of a request's headers, each empty if it was left out.
struct Preferences {
    std::string_view accept_encoding;
    std::string_view if_none_match;
};

struct Delivery {
    Status status = Status::ok;
    std::string body;
    bool gzipped = false;
};

Delivery deliver(const HttpResponse& answer, const Preferences& client);

}  // namespace inquest::server
