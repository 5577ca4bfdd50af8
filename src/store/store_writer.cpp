#include "store/store_writer.hpp"

#include <utility>

#include "store/pacing.hpp"

namespace inquest::store {

using Clock = std::chrono::steady_clock;

StoreWriter::StoreWriter(const std::string& place, Gathering on_gathering)
    : store_(place),
      on_gathering_(std::move(on_gathering)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void StoreWriter::commit(Batch batch, Committed done) {
    const std::lock_guard lock(mutex_);
    queue_.batches.push_back(std::move(batch));
    queue_.callbacks.push_back(std::move(done));
    wake_.notify_one();
}

void StoreWriter::read(std::function<void(Store&)> reader, std::function<void(const Failure&)> failed) {
    const std::lock_guard lock(mutex_);
    queue_.reads.push_back({std::move(reader), std::move(failed)});
    wake_.notify_one();
}

void StoreWriter::run(const std::stop_token& stop) {
    Pacing pacing;
    for (Clock::time_point next;;) {
        std::this_thread::sleep_until(next);
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, stop, [&] { return !queue_.empty(); })) return;
        Queue work = std::exchange(queue_, {});
        lock.unlock();
        const auto now = Clock::now();
        next = now + pacing.pause_after(work.batches, now);
        commit_all(work, stop);
        if (next > now && on_gathering_) on_gathering_(next);
        for (const Read& read : work.reads) {
            auto failure = attempt(read);
            while (waited_out(failure, stop)) failure = attempt(read);
            if (failure) read.failed(*failure);
        }
    }
}

// A commit whose answer was lost may have gone through. Trying it again then meets a conflict, on which
// its room reads what is stored.
void StoreWriter::commit_all(Queue& work, const std::stop_token& stop) {
    while (!work.batches.empty()) {
        const auto failures = store_.commit(work.batches);
        const bool again = waited_out(failures.back(), stop);
        Queue left;
        for (std::size_t at = 0; at < failures.size(); ++at) {
            if (again && failures[at] && failures[at]->unavailable) {
                left.batches.push_back(std::move(work.batches[at]));
                left.callbacks.push_back(std::move(work.callbacks[at]));
            } else {
                work.callbacks[at](failures[at]);
            }
        }
        work.batches = std::move(left.batches);
        work.callbacks = std::move(left.callbacks);
    }
}

std::optional<Failure> StoreWriter::attempt(const Read& read) {
    try {
        read.reader(store_);
        return std::nullopt;
    } catch (const Unavailable& error) {
        return Failure{.unavailable = true, .cause = error.what()};
    } catch (const std::exception& error) {
        return Failure{.cause = error.what()};
    }
}

// PostgreSQL is given time to restart, so that players see a pause and no error. After that, requests fail
// at once until it is back.
bool StoreWriter::waited_out(const std::optional<Failure>& failure, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    if (!failure || !failure->unavailable || !is_shared()) {
        down_since_.reset();
        return false;
    }
    const auto now = Clock::now();
    if (!down_since_) down_since_ = now;
    if (now - *down_since_ > 15s || stop.stop_requested()) return false;
    std::this_thread::sleep_for(100ms);
    return true;
}

}  // namespace inquest::store
