#pragma once

// A browser's two ways of reaching a server on loopback.

#include <functional>
#include <memory>
#include <string>

#include "server/event_loop.hpp"

namespace inquest::trials {

// It blocks, and throws unless the answer is 200.
std::string post(int port, const std::string& path, std::string body);

// One WebSocket, which lasts until it fails.
class Link {
public:
    struct Handlers {
        std::function<void(std::string_view)> on_message;
        std::function<void()> on_close;
    };

    static std::shared_ptr<Link> open(server::EventLoop& loop, int port, Handlers handlers);
    virtual ~Link() = default;

    // It is sent once the link is open.
    virtual void send(std::string message) = 0;
};

}  // namespace inquest::trials
