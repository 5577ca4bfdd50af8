#pragma once

#include <map>

#include "service/api/http.hpp"
#include "service/room_registry.hpp"
#include "share/import_store.hpp"

namespace inquest::service {

// Answers every request but a room's messages, from one table of routes. It lives on the loop.
class Api {
public:
    using Handler = std::function<void(Api&, const HttpRequest&, const Respond&)>;

    Api(RoomRegistry& registry, share::ImportStore& imports);

    // A path that ends in a slash takes every request under it that has no route of its own.
    void get(std::string_view path, Handler handler);
    void post(std::string_view path, Handler handler);
    // Only a host key shows who the owner is: behind a proxy, every stranger has a local address. The task
    // runs on a worker.
    void post_for_owner(std::string_view path, HttpResponse (*task)(Api&, const std::string& body));

    void answer(const HttpRequest& request, const Respond& respond);

    // For handlers. The task runs on a worker, within the sender's quota, and stops if the sender goes away.
    void work_out(const HttpRequest& request, const Respond& respond,
                  std::function<HttpResponse()> task) const;

    // The answer may take a read of the database, so it is for a worker to ask.
    std::function<bool()> owner_check(const HttpRequest& request) const;

    Context& context;
    RoomRegistry& registry;
    share::ImportStore& imports;
    // Where friends can reach the server, if that is not on loopback alone.
    std::optional<std::string> public_address;

private:
    struct Route {
        std::string_view method;
        Handler handler;
    };

    std::map<std::string, Route, std::less<>> routes_;
};

// Each is defined in the file of its name.
void add_play_routes(Api& api);
void add_library_routes(Api& api);
void add_recovery_routes(Api& api);
void add_studio_routes(Api& api);

}  // namespace inquest::service
