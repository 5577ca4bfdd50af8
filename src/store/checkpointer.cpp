#include "store/checkpointer.hpp"

#include <utility>

namespace inquest::store {

Checkpointer::Checkpointer(Sqlite& writer, const std::filesystem::path& file)
    : writer_(writer), mover_(file, Sqlite::IfMissing::fail) {
    // A connection finds the log when it first reads.
    mover_.schema_version();
    writer_.after_each_commit([this](int pages_in_log) { after_commit(pages_in_log); });
}

Checkpointer::~Checkpointer() { writer_.after_each_commit(nullptr); }

void Checkpointer::after_commit(int pages_in_log) {
    constexpr int long_log = 2000;
    constexpr int long_tail = 500;
    constexpr int longest_log = 16000;
    if (std::exchange(only_tail_left_, false)) {
        // An import may have come meanwhile. If the log is shorter than it was, it has been rewound.
        const int tail = pages_in_log > pages_handed_over_ ? pages_in_log - pages_handed_over_ : pages_in_log;
        if (tail >= long_tail && pages_in_log < longest_log) return hand_over(pages_in_log);
        // The writer moves the few pages that came meanwhile, so that its next commit can rewind the log.
        writer_.checkpoint();
    } else if (moving_.valid()) {
        only_tail_left_ = moving_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
        if (only_tail_left_) moving_ = {};
    } else if (pages_in_log >= long_log) {
        hand_over(pages_in_log);
    }
}

void Checkpointer::hand_over(int pages_in_log) {
    pages_handed_over_ = pages_in_log;
    // With no thread to be had this is deferred and dropped, and the writer moves it all.
    moving_ = std::async(std::launch::async | std::launch::deferred, &Sqlite::checkpoint, &mover_);
}

}  // namespace inquest::store
