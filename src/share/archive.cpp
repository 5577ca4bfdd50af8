#include "share/archive.hpp"

#include <algorithm>

#include "content/disk.hpp"
#include "content/names.hpp"
#include "core/text.hpp"
#include "share/limits.hpp"

namespace inquest::share {

namespace fs = std::filesystem;

namespace {

// What every encoding agrees on.
std::string ascii_part(std::string path) {
    std::erase_if(path, [](unsigned char letter) { return letter >= 0x80; });
    return content::name_key(path);
}

// The doubtful path that is likeliest to have been this one.
const std::string* garbled_from(const fs::path& path, const std::vector<std::string>& doubtful) {
    const auto same = std::ranges::find(doubtful, ascii_part(path), ascii_part);
    if (same != doubtful.end()) return &*same;
    // Some encodings use ASCII's bytes in other letters.
    if (is_printable_ascii(path.filename().string())) return nullptr;
    const auto alike = std::ranges::find_if(doubtful, [&](const fs::path& other) {
        return other.extension() == path.extension() && !is_printable_ascii(other.filename().string());
    });
    return alike != doubtful.end() ? &*alike : nullptr;
}

}  // namespace

bool Archive::add(const std::string& path, File file) {
    files_by_key_.emplace(content::name_key(path), file);
    return files_.emplace(path, std::move(file)).second;
}

std::size_t Archive::size() const {
    std::size_t size = 0;
    for (const auto& [path, file] : files_) size += file.bytes->size();
    return size;
}

Refusable<File> Archive::find(const std::string& path) const {
    if (const auto exact = files_.find(path); exact != files_.end()) return exact->second;
    const auto alike = files_by_key_.find(content::name_key(path));
    if (alike != files_by_key_.end()) return alike->second;
    if (const std::string* garbled = garbled_from(path, doubtful_paths_)) {
        return refuse(
            "The zip has a file name in an old encoding instead of UTF-8, and it reads here as {}. Rename "
            "the file "
            "with only the letters A to Z, or zip the folder with a program that writes names in UTF-8.",
            in_quotes(*garbled));
    }
    return refuse("There is no {} here. Zip the whole folder, and import that.", in_quotes(path));
}

Folder Archive::folder(const fs::path& root) const {
    return [this, root](const std::string& path) {
        return content::path_inside(path)
            .and_then([&](const fs::path& inside) { return find(root / inside); })
            .and_then([&](const File& file) -> Refusable<File> {
                if (file.bytes->size() <= content::largest_file) return file;
                return content::file_too_large(path, content::largest_file);
            });
    };
}

bool is_clutter(const fs::path& path) {
    return std::ranges::any_of(
        path, [](const fs::path& part) { return part.string().starts_with('.') || part == "__MACOSX"; });
}

Refusable<> check_path(const std::string& path) {
    if (path.size() > longest_path)
        return refuse("The path {} is longer than {} bytes.", in_quotes(path), longest_path);
    if (std::ranges::any_of(path, [](unsigned char letter) { return std::iscntrl(letter) != 0; }) &&
        !path.ends_with("Icon\r"))  // macOS keeps a folder's icon under that name.
        return refuse("The path {} has a control character in it.", in_quotes(path));
    return {};
}

Refusable<> check_text_limits(const Archive& archive) {
    std::size_t yaml_files = 0;
    std::size_t text = 0;
    for (const auto& [path, file] : archive.files()) {
        const bool yaml = content::is_yaml(path);
        if (yaml && !is_clutter(path)) ++yaml_files;
        if (yaml || content::name_key(path).ends_with(".md")) text += file.bytes->size();
    }
    if (yaml_files > most_yaml_files)
        return refuse("It holds {} YAML files, and the limit is {}.", yaml_files, most_yaml_files);
    if (text > most_text) return refuse("It holds more than {} MB of YAML and Markdown.", most_text >> 20);
    return {};
}

}  // namespace inquest::share
