#include "server/http.hpp"

#include "core/encode.hpp"

namespace inquest::server {

HttpResponse error_response(int status, const std::string& reason) {
    return {.status = status, .body = fmt::format(R"({{"error":{}}})", encode(reason).text)};
}

HttpResponse no_such_route() { return error_response(not_found, "There is no such route."); }

HttpResponse method_must_be(std::string_view method) {
    return error_response(wrong_method, fmt::format("Use {} here.", method));
}

}  // namespace inquest::server
