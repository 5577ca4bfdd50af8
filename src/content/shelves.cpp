#include "content/shelves.hpp"

#include "content/disk.hpp"

namespace inquest::content {
namespace {

std::string fingerprint_of(const std::filesystem::path& folder) {
    std::string fingerprint;
    for (const auto& file : find_files(folder)) {
        std::error_code ignored;
        fingerprint +=
            fmt::format("{} {} {}\n", file.string(), std::filesystem::file_size(file, ignored),
                        std::filesystem::last_write_time(file, ignored).time_since_epoch().count());
    }
    return fingerprint;
}

}  // namespace

Shelves::Shelves(Games games, std::filesystem::path folder)
    : bundled_(Library::bundled(games)),
      folder_(std::move(folder)),
      library_(std::make_shared<Library>(bundled_)) {}

std::shared_ptr<const Library> Shelves::current() {
    if (folder_.empty()) return latest();
    const std::lock_guard one_look(looking_);
    if (std::string fingerprint = fingerprint_of(folder_); fingerprint != fingerprint_) {
        auto fresh = std::make_shared<Library>(bundled_);
        if (!fingerprint.empty()) fresh->add(folder_);
        fingerprint_ = std::move(fingerprint);
        const std::lock_guard lock(swapping_);
        library_ = std::move(fresh);
    }
    return latest();
}

std::shared_ptr<const Library> Shelves::latest() const {
    const std::lock_guard lock(swapping_);
    return library_;
}

}  // namespace inquest::content
