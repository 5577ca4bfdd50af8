#include "content/library_loader.hpp"

#include <algorithm>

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

// An import comes after its cases. It is marked if players could not otherwise tell it from another work.
void add_import(Library& library, const Library& import) {
    for (std::size_t at = 0; at < import.listings().size(); ++at) {
        Listing listing = import.listings()[at];
        const auto looks_alike = [&](const Listing& other) {
            return other.game == listing.game && other.kind == listing.kind && other.title == listing.title;
        };
        if (at + 1 == import.listings().size() && std::ranges::any_of(library.listings(), looks_alike))
            listing.title += " (imported)";
        library.add(std::move(listing), import.works()[at]);
    }
}

}  // namespace

LibraryLoader::LibraryLoader(Library bundled, std::filesystem::path folder)
    : bundled_(std::move(bundled)),
      folder_(std::move(folder)),
      written_(bundled_),
      library_(std::make_shared<Library>(bundled_)) {}

std::shared_ptr<const Library> LibraryLoader::current() {
    look_at_folder();
    if (imports_have_changed()) {
        if (const std::unique_lock first(reading_imports_, std::try_to_lock); first) read_imports();
    }
    return latest();
}

std::shared_ptr<const Library> LibraryLoader::complete() {
    look_at_folder();
    if (imports_have_changed()) {
        const std::lock_guard in_turn(reading_imports_);
        read_imports();
    }
    return latest();
}

std::shared_ptr<const Library> LibraryLoader::latest() const {
    const std::lock_guard lock(swapping_);
    return library_;
}

void LibraryLoader::look_at_folder() {
    if (folder_.empty()) return;
    const std::lock_guard one_look(reading_folder_);
    std::string fingerprint = fingerprint_of(folder_);
    if (fingerprint == fingerprint_) return;
    Library fresh = bundled_;
    if (!fingerprint.empty()) fresh.add(folder_);
    fingerprint_ = std::move(fingerprint);
    const std::lock_guard lock(arranging_);
    written_ = std::move(fresh);
    publish();
}

bool LibraryLoader::imports_have_changed() {
    if (imports_ == nullptr) return false;
    const auto index = imports_->index();
    const std::lock_guard lock(arranging_);
    return index && *index != index_;
}

// Only this changes the index and the imports, and on one thread at a time, so it may read them unguarded.
void LibraryLoader::read_imports() {
    auto index = imports_->index();
    if (!index || *index == index_) return;
    std::map<std::string, Library> imported;
    for (const auto& [id, digest] : *index) {
        const auto known = index_.find(id);
        auto works = known != index_.end() && known->second == digest ? imported_.at(id) : imports_->open(id);
        if (!works) return;
        imported.emplace(id, *std::move(works));
    }
    const std::lock_guard lock(arranging_);
    index_ = *std::move(index);
    imported_ = std::move(imported);
    publish();
}

void LibraryLoader::publish() {
    auto fresh = std::make_shared<Library>(written_);
    for (const auto& [id, import] : imported_) add_import(*fresh, import);
    const std::lock_guard lock(swapping_);
    library_ = std::move(fresh);
}

}  // namespace inquest::content
