#include "service/api/http.hpp"

#include "core/encode.hpp"

namespace inquest::service {

HttpResponse error_response(Status status, const std::string& reason) {
    return {.status = status, .body = fmt::format(R"({{"error":{}}})", encode(reason).text)};
}

HttpResponse response_to(const Refusal& refusal) {
    return error_response(refusal.servers_fault ? Status::service_unavailable : Status::bad_request,
                          refusal.reason);
}

HttpResponse json_response(Refusable<Json> answer) {
    return answer ? HttpResponse{.body = std::move(answer->text)} : response_to(answer.error());
}

}  // namespace inquest::service
