#pragma once

#include "table/errands.hpp"
#include "table/services.hpp"

namespace inquest::table {

// As Services::compute, for work that a visitor can ask for at will.
template <class T>
void run_errand(Loop& loop, const VisitorPtr& visitor, std::function<Refusable<T>()> task, Callback<T> done) {
    const auto added = loop.errands().add(visitor, [&loop, task = std::move(task), done]() mutable {
        // The callback is moved, so that whatever it keeps alive is let go on the loop.
        loop.post([value = guarded(task), done = std::move(done)]() mutable { done(std::move(value)); });
    });
    if (!added) done(refusal_of(added));
}

}  // namespace inquest::table
