#include "content/disk.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_folder = 6;

std::vector<fs::path> children(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) found.push_back(entry->path());
    }
    std::ranges::sort(found);
    return found;
}

Refusable<fs::path> child_named(const fs::path& folder, const std::string& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    std::vector<std::string> names;
    for (const fs::path& child : children(folder)) names.push_back(child.filename());
    if (const auto found = find_name(name, names)) return folder / names[*found];
    return refuse("{}",
                  tidy_line(fmt::format("There is no {}. {}", in_quotes(name), suggest_name(name, names))));
}

auto outside() { return refuse("Keep it inside the folder of the file that names it."); }

Refusable<fs::path> resolve(const fs::path& root, const std::string& path) {
    auto relative = path_inside(path);
    if (!relative) return relative;
    fs::path found = root;
    for (const fs::path& part : *relative) {
        auto child = child_named(found, part);
        if (!child) return child;
        found = *child;
        // A symbolic link may lead out too, and not even the names that are out there may be suggested.
        std::error_code error;
        const fs::path real = fs::canonical(found, error).lexically_relative(fs::canonical(root, error));
        if (real.empty() || *real.begin() == "..") return outside();
    }
    return found;
}

void collect_files(const fs::path& folder, int depth, std::vector<fs::path>& found) {
    for (const fs::path& child : children(folder)) {
        std::error_code error;
        if (!fs::is_directory(fs::symlink_status(child, error))) {
            found.push_back(child);
        } else if (depth < deepest_folder) {
            collect_files(child, depth + 1, found);
        }
    }
}

}  // namespace

fs::path plain_path(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return fs::path(path).lexically_normal();
}

Refusable<fs::path> path_inside(const std::string& path) {
    fs::path relative = plain_path(path);
    if (relative.empty() || relative.is_absolute() || *relative.begin() == "..") return outside();
    return relative;
}

tl::unexpected<Refusal> file_too_large(const fs::path& path, std::size_t largest) {
    return refuse(
        "It is larger than {} MB.{}", largest >> 20,
        picture_type(path.string()) ? " Resize it to about 1,600 pixels wide, and save it as a JPEG." : "");
}

Refusable<std::string> read_file(const fs::path& path) { return read_file_up_to(path, largest_file); }

Refusable<std::string> read_file_up_to(const fs::path& path, std::size_t largest) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) return refuse("{}.", error.message());
    if (size > largest) return file_too_large(path, largest);
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), std::ssize(bytes))) return refuse("{}.", std::strerror(errno));
    return bytes;
}

Folder disk_folder(const fs::path& root) {
    return [root = root.empty() ? "." : root](const std::string& path) {
        return resolve(root, path).and_then(read_file).map([&](std::string bytes) {
            return make_file(path, std::move(bytes));
        });
    };
}

std::vector<fs::path> find_files(const fs::path& root) {
    std::vector<fs::path> found;
    collect_files(root, 0, found);
    return found;
}

bool is_yaml(const fs::path& path) {
    const std::string extension = name_key(path.extension().string());
    return extension == ".yaml" || extension == ".yml";
}

bool is_misnamed_yaml(const fs::path& path) {
    static const std::vector<std::string> endings{".txt", ".text", ".md",  ".rtf",
                                                  ".doc", ".docx", ".odt", ".pages"};
    return is_yaml(path.stem()) && find_name(path.extension().string(), endings);
}

}  // namespace inquest::content
