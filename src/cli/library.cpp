#include "cli/library.hpp"

#include <algorithm>

#include "catalogue/games.hpp"
#include "core/text.hpp"

namespace inquest::cli {

Flag content_flag(std::string& folder) {
    return {"--content", &folder, "A folder of your own card sets, boards and cases"};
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
