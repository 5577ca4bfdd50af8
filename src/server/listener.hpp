#pragma once

#include "server/event_loop.hpp"
#include "server/gate.hpp"
#include "service/api/api.hpp"

namespace inquest::server {

// Accepts HTTP and WebSocket connections while the loop runs.
class Listener {
public:
    Listener(EventLoop& loop, service::Api& api, Policy policy);
    ~Listener();

    // Gives the port. Port 0 takes any that is free.
    Refusable<int> listen(bool whole_network, int port);

    // For when the loop has stopped. Stops accepting, and runs the loop again until what was in flight
    // has been answered and every connection has closed, or ten seconds have passed.
    void drain();

private:
    struct Acceptor;
    std::shared_ptr<Acceptor> acceptor_;
};

}  // namespace inquest::server
