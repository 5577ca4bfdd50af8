#include "content/file_names.hpp"

#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::content {

namespace fs = std::filesystem;

std::string id_from(const fs::path& path) {
    const std::vector<std::string> stock_names{"set", "board", "case", "campaign"};
    if (!find_name(path.stem().string(), stock_names)) return tidy_line(path.stem().string());
    std::error_code error;
    return tidy_line(fs::absolute(path, error).lexically_normal().parent_path().filename().string());
}

bool is_named(const fs::path& path, std::string_view stem) { return name_key(path.stem().string()) == stem; }

std::optional<fs::path> campaign_around(const fs::path& path, const std::vector<fs::path>& files) {
    if (!is_named(path, "case")) return std::nullopt;
    for (fs::path folder = path.parent_path(); folder != folder.parent_path();) {
        folder = folder.parent_path();
        for (const fs::path& file : files) {
            if (is_named(file, "campaign") && file.parent_path() == folder) return file;
        }
    }
    return std::nullopt;
}

}  // namespace inquest::content
