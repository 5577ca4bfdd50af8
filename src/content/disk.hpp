#pragma once

#include <filesystem>
#include <vector>

#include "core/work.hpp"

namespace inquest::content {

inline constexpr std::size_t largest_file = 4 << 20;

// With forward slashes, and no needless steps such as "./".
std::filesystem::path plain_path(std::string path);
// The same, for a path that may not leave the folder from which it starts.
Refusable<std::filesystem::path> path_inside(const std::string& path);

// Why a file is refused for its size, with what to do if it is a picture.
tl::unexpected<Refusal> file_too_large(const std::filesystem::path& path, std::size_t largest);

Refusable<std::string> read_file(const std::filesystem::path& path);
Refusable<std::string> read_file_up_to(const std::filesystem::path& path, std::size_t largest);

// Reads only files under `root`. Paths match as they would on Windows: in any case, with either slash.
Folder disk_folder(const std::filesystem::path& root);

// Every file under `root`, in order, leaving out hidden files and folders. A link to a folder is
// listed, and not followed.
std::vector<std::filesystem::path> find_files(const std::filesystem::path& root);

bool is_yaml(const std::filesystem::path& path);
// Such as set.yaml.txt, where an editor has added its own ending.
bool is_misnamed_yaml(const std::filesystem::path& path);

}  // namespace inquest::content
