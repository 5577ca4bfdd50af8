#pragma once

#include "cli/command.hpp"
#include "content/library.hpp"

namespace inquest::cli {

Flag content_flag(std::string& folder);

// An empty name is no folder, which is fine.
Refusable<> check_content_folder(const std::string& folder);

// One game's bundled works, and those in the user's folder if one is given. Reading every game's would
// take longer than most commands do.
Refusable<content::Library> open_library(const Game& game, const std::string& content_folder);

}  // namespace inquest::cli
