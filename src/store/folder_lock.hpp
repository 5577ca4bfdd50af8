#pragma once

#include <chrono>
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

// Lets one writer at a time, in any process, change a data folder's imports. It waits for its turn, and
// throws Unavailable if that does not come. The system lets go when the process dies.
class ImportLock {
public:
    ImportLock(const std::filesystem::path& folder, std::chrono::milliseconds patience);
    ImportLock(const ImportLock&) = delete;
    ImportLock& operator=(const ImportLock&) = delete;
    ~ImportLock();

private:
    int descriptor_;
};

}  // namespace inquest::store
