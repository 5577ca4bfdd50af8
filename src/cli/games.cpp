#include "cli/games.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "games/casefile/game.hpp"
#include "games/foxtrail/game.hpp"
#include "games/manor/game.hpp"
#include "games/tangle/game.hpp"
#include "games/whispers/game.hpp"

namespace inquest::cli {

Games all_games() {
    static const std::array games{
        &manor::game(), &foxtrail::game(), &tangle::game(), &whispers::game(), &casefile::game(),
    };
    return games;
}

Refusable<> check_content_folder(const std::string& folder) {
    if (std::error_code error; folder.empty() || std::filesystem::is_directory(folder, error)) return {};
    return refuse("--content: there is no folder {}.", in_quotes(folder));
}

Refusable<content::Library> open_library(const Game& game, const std::string& content_folder) {
    const Games just_this(std::ranges::find(all_games(), &game), 1);
    return check_content_folder(content_folder).map([&] {
        auto library = content::Library::bundled(just_this);
        if (!content_folder.empty()) library.add(content_folder);
        return library;
    });
}

}  // namespace inquest::cli
