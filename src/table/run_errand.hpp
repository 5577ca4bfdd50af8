#pragma once

#include "core/cancellation.hpp"
#include "table/errands.hpp"
#include "table/services.hpp"

namespace inquest::table {

template <class T>
Refusable<T> unless_cancelled(const std::stop_token& stop, std::function<Refusable<T>()> task) {
    try {
        const CancellationScope scope(stop);
        throw_if_cancelled();
        return guarded(std::move(task));
    } catch (const Cancelled&) {
        return refuse("The request was cancelled, because its connection was closed.");
    }
}

// As Services::compute, for work that a visitor can ask for at will. Once `stop` is requested, the task is
// not begun, or ends at its next `throw_if_cancelled`, and `done` is given a refusal.
template <class T>
void run_errand(Loop& loop, const VisitorPtr& visitor, std::function<Refusable<T>()> task, Callback<T> done,
                const std::stop_token& stop = {}) {
    auto run = [&loop, task = std::move(task), done, stop]() mutable {
        // The callback is moved, so that whatever it keeps alive is let go on the loop.
        loop.post([value = unless_cancelled(stop, task), done = std::move(done)]() mutable {
            done(std::move(value));
        });
    };
    if (const auto added = loop.errands().add(visitor, std::move(run), stop); !added) done(refusal_of(added));
}

}  // namespace inquest::table
