#pragma once

#include <filesystem>

#include "core/work.hpp"

namespace inquest::share {

// A tree of files in memory. Its paths match as they do on disk: in any case, with either slash.
class Archive {
public:
    // False if the path is taken.
    bool add(const std::string& path, File file);
    // The zip did not give this path in UTF-8, so some of its letters may be wrong.
    void doubt(std::string path) { doubtful_paths_.push_back(std::move(path)); }

    const std::map<std::string, File>& files() const { return files_; }
    // The bytes of all its files together.
    std::size_t size() const;

    Refusable<File> find(const std::string& path) const;
    // Reads only files under `root`. It refers to this archive, and must not outlive it.
    Folder folder(const std::filesystem::path& root) const;

private:
    std::map<std::string, File> files_;
    std::map<std::string, File> files_by_key_;
    std::vector<std::string> doubtful_paths_;
};

// Hidden files, and what macOS adds to a zip. No work is looked for among them.
bool is_clutter(const std::filesystem::path& path);

// The same for what is exported as for what is imported.
Refusable<> check_path(const std::string& path);

// Refuses an archive that would be too slow to check.
Refusable<> check_text_limits(const Archive& archive);

}  // namespace inquest::share
