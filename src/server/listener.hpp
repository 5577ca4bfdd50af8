#pragma once

#include "server/gate.hpp"
#include "server/http.hpp"
#include "table/hub.hpp"

namespace inquest::server {

// Accepts HTTP and WebSocket connections while the hub's loop runs.
class Listener {
public:
    Listener(table::Hub& hub, Router router, Policy policy);
    ~Listener();

    // Gives the port. Port 0 takes any that is free.
    Refusable<int> listen(bool whole_network, int port);

    // For when the loop has stopped. Stops accepting, and runs the loop again until what was in flight
    // has been answered and every connection has closed, or ten seconds have passed.
    void drain();

private:
    struct Door;
    std::shared_ptr<Door> door_;
};

}  // namespace inquest::server
