#pragma once

// The service's requests and answers, under the names that the server uses throughout.

#include "service/api/http.hpp"

namespace inquest::server {

using service::error_response;
using service::HttpRequest;
using service::HttpResponse;
using service::response_to;
using service::Status;

}  // namespace inquest::server
