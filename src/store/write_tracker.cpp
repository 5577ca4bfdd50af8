#include "store/write_tracker.hpp"

#include <sqlite3.h>
#include <utility>

namespace inquest::store {

// SQLite's own file layer, with two of its functions wrapped.
struct WriteTracker::Shim {
    static inline WriteTracker* tracker = nullptr;
    static inline sqlite3_vfs* plain_files = nullptr;
    static inline const sqlite3_io_methods* plain_methods = nullptr;
    static inline sqlite3_vfs files{};
    static inline sqlite3_io_methods methods{};

    static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) noexcept {
        for (auto block = offset / block_size; block * block_size < offset + size; ++block)
            tracker->written_.insert(block);
        return plain_methods->xWrite(file, bytes, size, offset);
    }

    static int open(sqlite3_vfs* /*files*/, const char* name, sqlite3_file* file, int flags,
                    int* granted) noexcept {
        const int status = plain_files->xOpen(plain_files, name, file, flags, granted);
        if (status != SQLITE_OK || name == nullptr || tracker->file_ != name) return status;
        plain_methods = file->pMethods;
        methods = *plain_methods;
        // The first version has no shared memory, and so no write-ahead log.
        methods.iVersion = 1;
        methods.xWrite = write;
        file->pMethods = &methods;
        return status;
    }
};

WriteTracker::WriteTracker(const std::filesystem::path& file)
    : file_(std::filesystem::weakly_canonical(file)) {
    Shim::tracker = this;
    Shim::plain_files = sqlite3_vfs_find(nullptr);
    Shim::files = *Shim::plain_files;
    Shim::files.zName = "tracked";
    Shim::files.xOpen = Shim::open;
    sqlite3_vfs_register(&Shim::files, 1);
}

WriteTracker::~WriteTracker() {
    sqlite3_vfs_unregister(&Shim::files);
    sqlite3_vfs_register(Shim::plain_files, 1);
}

std::set<std::int64_t> WriteTracker::take_written() { return std::exchange(written_, {}); }

}  // namespace inquest::store
