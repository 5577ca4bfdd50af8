#pragma once

#include <filesystem>

namespace inquest::store {

// Creates it if need be, and gives it back.
std::filesystem::path make_data_folder(const std::filesystem::path& folder);

// If it is missing, creates it for its owner alone, as the folder may be open to all. Gives it back.
std::filesystem::path make_private_file(const std::filesystem::path& file);

// Keeps other servers out of a data folder. The system lets go when the process dies.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

}  // namespace inquest::store
