#include "service/api/api.hpp"

#include "share/limits.hpp"
#include "share/unpack.hpp"
#include "solver/assistant/api.hpp"

namespace inquest::service {

Api::Api(RoomRegistry& registry, share::ImportStore& imports)
    : context(registry.context()), registry(registry), imports(imports) {
    add_play_routes(*this);
    add_library_routes(*this);
    add_recovery_routes(*this);
    add_studio_routes(*this);
    for (const solver::assistant::Route& route : solver::assistant::routes()) {
        post(route.path, [route](Api& api, const HttpRequest& request, const Respond& respond) {
            api.work_out(request, respond, [&api, route, body = request.body] {
                return json_response(route.answer(body, api.context.loader));
            });
        });
    }
}

void Api::get(std::string_view path, Handler handler) {
    routes_.emplace(path, Route{"GET", std::move(handler)});
}

void Api::post(std::string_view path, Handler handler) {
    routes_.emplace(path, Route{"POST", std::move(handler)});
}

void Api::post_for_owner(std::string_view path, HttpResponse (*task)(Api&, const std::string&)) {
    post(path, [task](Api& api, const HttpRequest& request, const Respond& respond) {
        if (request.unread > share::largest_upload) {
            api.context.observer.count_refusal(Limit::size);
            return respond(error_response(Status::payload_too_large, share::too_large().reason));
        }
        api.work_out(
            request, respond,
            [&api, task, is_owner = api.owner_check(request), unread = request.unread, body = request.body] {
                if (!is_owner()) {
                    return error_response(
                        Status::forbidden,
                        "Only the server's host can do that, with a host key. `inquest host-key` makes one.");
                }
                return unread > 0 ? HttpResponse{.status = Status::continue_} : task(api, body);
            });
    });
}

void Api::answer(const HttpRequest& request, const Respond& respond) {
    const std::string_view path = request.path;
    auto route = routes_.find(path);
    if (route == routes_.end()) route = routes_.find(path.substr(0, path.find('/', 1) + 1));
    if (route == routes_.end() && !path.starts_with("/api/")) route = routes_.find("/");
    if (route == routes_.end()) return respond(error_response(Status::not_found, "There is no such route."));
    const auto& [method, handler] = route->second;
    if (request.method == method) return handler(*this, request, respond);
    HttpResponse refusal = error_response(Status::method_not_allowed, fmt::format("Use {} here.", method));
    refusal.allow = method == "GET" ? "GET, HEAD" : method;
    respond(std::move(refusal));
}

std::function<bool()> Api::owner_check(const HttpRequest& request) const {
    return [this, known = request.from_owner, key = request.host_key] {
        return known || imports.is_host_key(key);
    };
}

void Api::work_out(const HttpRequest& request, const Respond& respond,
                   std::function<HttpResponse()> task) const {
    if (const auto space = context.executor.check_queue_space(request.quota); !space)
        return respond(error_response(Status::too_many_requests, space.error().reason));
    context.compute_for<HttpResponse>(
        request.quota, std::move(task),
        [respond](Refusable<HttpResponse> answer) {
            respond(answer ? *std::move(answer) : response_to(answer.error()));
        },
        request.stop);
}

}  // namespace inquest::service
