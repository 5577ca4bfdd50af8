#pragma once

// Stops slow work that nobody wants any more. Whoever runs the work puts a stop token in scope, and long
// loops call `throw_if_cancelled`. The token belongs to the thread, so that the functions between need no
// parameter. Work ends by an exception, so no half-finished result can be taken for an answer, or be cached.

#include <stop_token>
#include <utility>

namespace inquest {

// It is no fault, and so no std::exception: handlers for faults must let it pass.
struct Cancelled {};

// While this lives, the token cancels what its thread is doing.
class CancellationScope {
public:
    explicit CancellationScope(std::stop_token stop)
        : stop_(std::move(stop)), outer_(std::exchange(current, &stop_)) {}
    CancellationScope(const CancellationScope&) = delete;
    CancellationScope& operator=(const CancellationScope&) = delete;
    ~CancellationScope() { current = outer_; }

    static bool is_cancelled() { return current != nullptr && current->stop_requested(); }

private:
    static inline constinit thread_local const std::stop_token* current = nullptr;

    std::stop_token stop_;
    const std::stop_token* outer_;
};

// It costs a few instructions, and does nothing outside a scope.
inline void throw_if_cancelled() {
    if (CancellationScope::is_cancelled()) [[unlikely]]
        throw Cancelled{};
}

}  // namespace inquest
