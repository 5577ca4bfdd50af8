#pragma once

#include "server/http.hpp"
#include "table/hub.hpp"

namespace inquest::server {

struct Site {
    table::Hub& hub;
    Router router;
    // The origin that pages have behind a proxy, or empty.
    std::string public_origin;
};

// Accepts HTTP and WebSocket connections for as long as the hub's loop runs, and gives the port.
// Port 0 takes any that is free.
Refusable<int> listen(const Site& site, bool whole_network, int port);

}  // namespace inquest::server
