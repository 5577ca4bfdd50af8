#include "store/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <cstring>

#include "store/database.hpp"

namespace inquest::store {

std::filesystem::path make_data_folder(const std::filesystem::path& folder) {
    std::error_code error;
    // The database holds every table's seed, so a new folder is for its owner alone.
    if (std::filesystem::create_directories(folder, error)) {
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    }
    if (error) throw DatabaseError(error.message());
    return folder;
}

std::filesystem::path make_private_file(const std::filesystem::path& file) {
    // Closing a file that exists would drop the locks that SQLite holds on it in this process.
    const int made = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (made >= 0) close(made);
    return file;
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
    descriptor_ = open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor_ < 0) throw DatabaseError(std::strerror(errno));
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
        close(descriptor_);
        throw DatabaseError("another Inquest server is using it");
    }
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace inquest::store
