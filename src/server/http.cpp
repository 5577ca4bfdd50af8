#include "server/http.hpp"

#include "core/encode.hpp"

namespace inquest::server {

HttpResponse error_response(int status, const std::string& reason) {
    return {.status = status, .body = fmt::format(R"({{"error":{}}})", encode(reason).text)};
}

}  // namespace inquest::server
