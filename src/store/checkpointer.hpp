#pragma once

#include <future>

#include "store/sqlite.hpp"

namespace inquest::store {

// Moves SQLite's write-ahead log into the database file, mostly on another thread. Left to itself SQLite
// does that inside a commit, and every table waits for a thousand scattered writes.
//
// Before 3.51.3, SQLite can lose pages if a checkpoint starts just as a commit rewinds the log. A commit
// rewinds only a log that is wholly moved. So no other connection checkpoints, and each checkpoint here
// follows a commit that began after the last one ended.
class Checkpointer {
public:
    Checkpointer(Sqlite& writer, const std::filesystem::path& file);
    Checkpointer(const Checkpointer&) = delete;
    Checkpointer& operator=(const Checkpointer&) = delete;
    ~Checkpointer();

private:
    void after_commit(int pages_in_log);
    void hand_over(int pages_in_log);

    Sqlite& writer_;
    Sqlite mover_;
    std::future<void> moving_;
    int pages_handed_over_ = 0;
    bool only_tail_left_ = false;
};

}  // namespace inquest::store
