#pragma once

#include <map>

#include "server/client.hpp"
#include "server/owner.hpp"
#include "table/hub.hpp"

namespace inquest::server {

// Answers a POST from its body and the loader alone, on a worker thread.
using Calculation = std::function<Refusable<Json>(std::string_view body, content::LibraryLoader& loader)>;

// Answers every HTTP request but the WebSocket's. It lives on the loop.
class Routes {
public:
    Routes(table::Hub& hub, OwnerCheck& owner, ClientFiles client)
        : hub_(hub), services_(hub.services()), owner_(owner), client_(client) {}

    void set_public_address(std::optional<std::string> address) { address_ = std::move(address); }
    void add(std::string_view path, Calculation calculation) { added_.emplace(path, std::move(calculation)); }
    // Hands on every request whose path starts with the prefix.
    void mount(std::string_view prefix, Router router) { mounted_.emplace(prefix, std::move(router)); }
    void answer(const HttpRequest& request, const Respond& respond);

private:
    void health(const Respond& respond);
    void catalog(const HttpRequest& request, const Respond& respond);
    void scene(const HttpRequest& request, const Respond& respond);
    void rooms(const HttpRequest& request, const Respond& respond);
    void scores(const HttpRequest& request, const Respond& respond);
    void calculate(const HttpRequest& request, const Respond& respond);
    void art(const HttpRequest& request, const Respond& respond);
    void work_out(const HttpRequest& request, const Respond& respond, std::function<Refusable<Json>()> task);

    table::Hub& hub_;
    table::Services& services_;
    OwnerCheck& owner_;
    ClientFiles client_;
    std::optional<std::string> address_;
    std::map<std::string, Calculation> added_;
    std::map<std::string, Router> mounted_;
};

}  // namespace inquest::server
