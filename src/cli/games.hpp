#pragma once

#include "content/library.hpp"

namespace inquest::cli {

Games all_games();

// The bundled works, and those in the user's folder if one is given.
Refusable<content::Library> open_library(const std::string& content_folder);

}  // namespace inquest::cli
