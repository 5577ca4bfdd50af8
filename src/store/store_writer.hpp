#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "store/store.hpp"

namespace inquest::store {

// The one thread that touches the store. It commits all that is queued in one transaction, so that
// many tables share each wait for the disk. Callbacks run on that thread, and must not throw.
class StoreWriter {
public:
    using Committed = std::function<void(const std::optional<Failure>&)>;

    // Hears when the next commit is due, whenever rows are left to gather for it.
    using Gathering = std::function<void(std::chrono::steady_clock::time_point)>;

    explicit StoreWriter(const std::string& place, Gathering on_gathering = nullptr);

    bool is_shared() const { return store_.is_shared(); }
    const std::string& node() const { return store_.node(); }

    void commit(Batch batch, Committed done);

    // Runs after every commit that was queued before it. If the reader throws, `failed` is called.
    void read(std::function<void(Store&)> reader, std::function<void(const Failure&)> failed);

private:
    struct Read {
        std::function<void(Store&)> reader;
        std::function<void(const Failure&)> failed;
    };

    struct Queue {
        std::vector<Batch> batches;
        std::vector<Committed> callbacks;
        std::vector<Read> reads;

        bool empty() const { return batches.empty() && reads.empty(); }
    };

    void run(const std::stop_token& stop);
    void commit_all(Queue& work, const std::stop_token& stop);
    std::optional<Failure> attempt(const Read& read);
    bool waited_out(const std::optional<Failure>& failure, const std::stop_token& stop);

    Store store_;
    Gathering on_gathering_;
    std::optional<std::chrono::steady_clock::time_point> down_since_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    Queue queue_;
    // Last, so that it finishes the queue before anything else is destroyed.
    std::jthread thread_;
};

}  // namespace inquest::store
