#pragma once

#include <cstdint>
#include <filesystem>
#include <set>

namespace inquest::store {

// Notes which blocks of one SQLite file are written, so that a copy elsewhere can be kept up with it. While
// it lives, no database has a write-ahead log, so the file is whole between transactions. There can be only
// one, and it must outlive every connection.
class WriteTracker {
public:
    static constexpr std::int64_t block_size = 4096;

    explicit WriteTracker(const std::filesystem::path& file);
    WriteTracker(const WriteTracker&) = delete;
    WriteTracker& operator=(const WriteTracker&) = delete;
    ~WriteTracker();

    // The blocks that have been written since this was last called.
    std::set<std::int64_t> take_written();

private:
    struct Shim;

    std::filesystem::path file_;
    std::set<std::int64_t> written_;
};

}  // namespace inquest::store
