#pragma once

#include <utility>

#include "content/library_loader.hpp"
#include "core/cancellation.hpp"
#include "room/changes.hpp"
#include "service/executor.hpp"
#include "service/faults.hpp"
#include "service/observer.hpp"
#include "service/storage.hpp"

namespace inquest::service {

template <class T = void>
using Callback = std::function<void(Refusable<T>)>;

// All that the service is handed by whatever hosts it. Each function here does its work elsewhere, and calls
// back on the loop.
struct Context {
    Executor& executor;
    Storage& storage;
    content::LibraryLoader& loader;
    Observer& observer;

    room::Content content() const {
        return {loader.games(), [this] { return loader.current(); }};
    }

    template <class T>
    void compute(std::function<Refusable<T>()> task, Callback<T> done) const {
        executor.work([this, task = std::move(task), done = std::move(done)]() mutable {
            deliver(guarded(task), std::move(done));
        });
    }

    // As `compute`, for work that anyone can ask for at will. Once `stop` is requested, the task is not
    // begun, or ends at its next `throw_if_cancelled`, and `done` is given a refusal.
    template <class T>
    void compute_for(const QuotaPtr& quota, std::function<Refusable<T>()> task, Callback<T> done,
                     const std::stop_token& stop = {}) const {
        auto run = [this, task = std::move(task), done, stop]() mutable {
            deliver(unless_cancelled(stop, task), std::move(done));
        };
        if (const auto queued = executor.queue_slow_work(quota, std::move(run), stop); !queued)
            done(refusal_of(queued));
    }

    template <class T>
    void read(std::function<Refusable<T>(store::Store&)> reader, Callback<T> done) const {
        const auto answer = [this, once = std::make_shared<Callback<T>>(std::move(done))](Refusable<T> read) {
            deliver(std::move(read), std::exchange(*once, nullptr));
        };
        storage.read([reader = std::move(reader), answer](store::Store& store) { answer(reader(store)); },
                     [answer](const store::Failure& failure) { answer(report_fault(failure.cause)); });
    }

    void commit(store::Batch batch, Storage::Committed done) const {
        storage.commit(std::move(batch), [this, done = std::move(done)](const auto& failure) mutable {
            deliver(failure, std::move(done));
        });
    }

private:
    template <class T>
    static Refusable<T> unless_cancelled(const std::stop_token& stop, std::function<Refusable<T>()> task) {
        try {
            const CancellationScope scope(stop);
            throw_if_cancelled();
            return guarded(std::move(task));
        } catch (const Cancelled&) {
            return refuse("The request was cancelled, because its connection was closed.");
        }
    }

    // The callback is moved, so that whatever it keeps alive is let go on the loop.
    template <class Value, class Done>
    void deliver(Value value, Done done) const {
        executor.post(
            [value = std::move(value), done = std::move(done)]() mutable { done(std::move(value)); });
    }
};

}  // namespace inquest::service
