#pragma once

#include "server/owner.hpp"
#include "table/hub.hpp"

namespace inquest::server {

// How a browser that has lost its storage gets its key and its rooms back, and how the server's owner hands a
// room to its people. It lives on the loop.
class RecoveryRoutes {
public:
    static constexpr std::array<std::string_view, 2> prefixes{"/api/device", "/api/owner/"};

    RecoveryRoutes(table::Hub& hub, OwnerCheck& owner, std::string data)
        : hub_(hub), owner_(owner), data_(std::move(data)) {}

    void answer(const HttpRequest& request, const Respond& respond);

private:
    void own_rooms(const HttpRequest& request, const Respond& respond);
    void claim(const HttpRequest& request, const Respond& respond);
    void for_owner(const HttpRequest& request, const Respond& respond,
                   Refusable<Json> (*task)(store::Database&, const std::string& body));

    table::Hub& hub_;
    OwnerCheck& owner_;
    std::string data_;
};

}  // namespace inquest::server
