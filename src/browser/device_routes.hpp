#pragma once

#include "service/api/api.hpp"

namespace inquest::browser {

// What a server does with a cookie and with commands: the device's key, and backups.
void add_device_routes(service::Api& api, const std::filesystem::path& data);

}  // namespace inquest::browser
