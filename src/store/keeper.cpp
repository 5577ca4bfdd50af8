#include "store/keeper.hpp"

#include <utility>

namespace inquest::store {

Keeper::Keeper(const std::filesystem::path& folder)
    : store_(folder), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Keeper::commit(Batch batch, Committed done) {
    const std::lock_guard lock(mutex_);
    queue_.batches.push_back(std::move(batch));
    queue_.callbacks.push_back(std::move(done));
    wake_.notify_one();
}

void Keeper::read(std::function<void(Store&)> reader) {
    const std::lock_guard lock(mutex_);
    queue_.readers.push_back(std::move(reader));
    wake_.notify_one();
}

void Keeper::run(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, stop, [&] { return !queue_.empty(); })) return;
        const Queue work = std::exchange(queue_, {});
        lock.unlock();
        if (!work.batches.empty()) commit_all(work);
        for (const auto& reader : work.readers) reader(store_);
    }
}

void Keeper::commit_all(const Queue& work) {
    std::vector<std::optional<Failure>> failures;
    try {
        failures = store_.commit(work.batches);
    } catch (const DatabaseError& cannot_roll_back) {
        failures.assign(work.batches.size(), Failure{false, cannot_roll_back.what()});
    }
    for (std::size_t at = 0; at < failures.size(); ++at) work.callbacks[at](failures[at]);
}

}  // namespace inquest::store
