#pragma once

#include <filesystem>

namespace inquest::store {

// Creates the data folder and keeps other servers out of it. The system lets go when the process dies.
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
