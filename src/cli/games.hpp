#pragma once

#include "content/library.hpp"

namespace inquest::cli {

Games all_games();

// An empty name is no folder, which is fine.
Refusable<> check_content_folder(const std::string& folder);

// The bundled works, and those in the user's folder if one is given.
Refusable<content::Library> open_library(const std::string& content_folder);

}  // namespace inquest::cli
