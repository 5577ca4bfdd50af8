#include "store/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <cstring>
#include <thread>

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

// It locks the folder itself, as a file that root had made for it would shut out the server's own user.
ImportLock::ImportLock(const std::filesystem::path& folder, std::chrono::milliseconds patience)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ < 0) throw DatabaseError(std::strerror(errno));
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
        const int cause = errno;
        if (cause != EWOULDBLOCK || std::chrono::steady_clock::now() >= deadline) {
            close(descriptor_);
            throw Unavailable(cause == EWOULDBLOCK ? "another import is still being written"
                                                   : std::strerror(cause));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

ImportLock::~ImportLock() { close(descriptor_); }

}  // namespace inquest::store
