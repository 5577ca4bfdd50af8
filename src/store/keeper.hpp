#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "store/store.hpp"

namespace inquest::store {

// The one thread that touches the store. It commits all that is queued in one transaction, so that
// many tables share each wait for the disk. Callbacks run on that thread, and must not throw.
class Keeper {
public:
    using Committed = std::function<void(const std::optional<Failure>&)>;

    explicit Keeper(const std::filesystem::path& folder);

    void commit(Batch batch, Committed done);

    // Runs after every commit that was queued before it.
    void read(std::function<void(Store&)> reader);

private:
    struct Queue {
        std::vector<Batch> batches;
        std::vector<Committed> callbacks;
        std::vector<std::function<void(Store&)>> readers;

        bool empty() const { return batches.empty() && readers.empty(); }
    };

    void run(const std::stop_token& stop);
    void commit_all(const Queue& work);

    Store store_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    Queue queue_;
    // Last, so that it finishes the queue before anything else is destroyed.
    std::jthread thread_;
};

}  // namespace inquest::store
