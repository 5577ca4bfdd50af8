#pragma once

#include "core/refusal.hpp"

namespace inquest::server {

// Asks the server on this machine's port for /healthz, and waits up to three seconds.
Refusable<> check_health(int port);

}  // namespace inquest::server
