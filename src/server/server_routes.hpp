#pragma once

#include "server/client_files.hpp"
#include "service/api/api.hpp"

namespace inquest::server {

// Adds what only a server has: the client's files, the metrics, and the cookie that keeps a device's key.
void add_server_routes(service::Api& api, ClientFiles client);

}  // namespace inquest::server
