#include "server/http.hpp"

#include "core/encode.hpp"

namespace inquest::server {

HttpResponse error_response(int status, const std::string& reason) {
    return {.status = status, .body = fmt::format(R"({{"error":{}}})", encode(reason).text)};
}

HttpResponse response_to(const Refusal& refusal) {
    return error_response(refusal.servers_fault ? unavailable : bad_request, refusal.reason);
}

std::function<void(Refusable<Json>)> as_json(const Respond& respond) {
    return [respond](Refusable<Json> answer) {
        respond(answer ? HttpResponse{.body = std::move(answer->text)} : response_to(answer.error()));
    };
}

HttpResponse no_such_route() { return error_response(not_found, "There is no such route."); }

HttpResponse method_must_be(std::string_view method) {
    return error_response(wrong_method, fmt::format("Use {} here.", method));
}

}  // namespace inquest::server
