#include "cli/games.hpp"

#include <array>

#include "core/text.hpp"
#include "games/manor/game.hpp"

namespace inquest::cli {

Games all_games() {
    static const std::array games{
        &manor::game(),
    };
    return games;
}

Refusable<content::Library> open_library(const std::string& content_folder) {
    auto library = content::Library::bundled(all_games());
    if (content_folder.empty()) return library;
    if (std::error_code error; !std::filesystem::is_directory(content_folder, error)) {
        return refuse("--content: there is no folder {}.", in_quotes(content_folder));
    }
    library.add(content_folder);
    return library;
}

}  // namespace inquest::cli
