#include "content/file_names.hpp"

#include "content/campaign.hpp"
#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::content {

namespace fs = std::filesystem;

namespace {

const ContentFormat* format_named_by(const fs::path& path, Games games) {
    for (const Game* game : games) {
        for (const ContentFormat& format : game->authoring().formats) {
            if (is_named(path, format.stock_name)) return &format;
        }
    }
    return nullptr;
}

}  // namespace

bool may_have_parts(const fs::path& path, Games games) {
    const ContentFormat* format = format_named_by(path, games);
    return format != nullptr && format->has_parts;
}

std::string id_from(const fs::path& path, Games games) {
    if (format_named_by(path, games) == nullptr) return tidy_line(path.stem().string());
    std::error_code error;
    const fs::path folder = fs::absolute(path, error).lexically_normal().parent_path().filename();
    // The root has no name, and an empty id would mean the game's usual work.
    return tidy_line((folder.empty() ? path.stem() : folder).string());
}

bool is_named(const fs::path& path, std::string_view stem) { return name_key(path.stem().string()) == stem; }

std::optional<fs::path> campaign_around(const fs::path& path, const std::vector<fs::path>& files) {
    if (!is_named(path, case_kind)) return std::nullopt;
    for (fs::path folder = path.parent_path(); folder != folder.parent_path();) {
        folder = folder.parent_path();
        for (const fs::path& file : files) {
            if (is_named(file, campaign_kind) && file.parent_path() == folder) return file;
        }
    }
    return std::nullopt;
}

}  // namespace inquest::content
