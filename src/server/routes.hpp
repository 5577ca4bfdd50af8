#pragma once

#include "server/http.hpp"
#include "table/hub.hpp"

namespace inquest::server {

// Answers every HTTP request but the WebSocket's. It lives on the loop.
class Routes {
public:
    explicit Routes(table::Hub& hub) : hub_(hub), services_(hub.services()) {}

    void set_public_address(std::optional<std::string> address) { address_ = std::move(address); }
    void answer(const HttpRequest& request, const Respond& respond);

private:
    void catalog(const HttpRequest& request, const Respond& respond);
    void scene(const HttpRequest& request, const Respond& respond);
    void rooms(const HttpRequest& request, const Respond& respond);
    void scores(const HttpRequest& request, const Respond& respond);
    void art(const std::string& id, const Respond& respond);

    table::Hub& hub_;
    table::Services& services_;
    std::optional<std::string> address_;
};

}  // namespace inquest::server
