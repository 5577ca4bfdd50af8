#pragma once

#include "server/client_files.hpp"

namespace inquest::cli {

// The build defines this from what Vite makes of web/.
server::ClientFiles bundled_client();

}  // namespace inquest::cli
