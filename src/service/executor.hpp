#pragma once

#include <functional>
#include <stop_token>

#include "service/quota.hpp"

namespace inquest::service {

// The service's clock and threads. Rooms and sessions live on one thread, the loop.
class Executor {
public:
    using Task = std::function<void()>;
    using Clock = Quota::Clock;

    virtual ~Executor() = default;

    virtual Clock::time_point now() const = 0;

    // Any thread may call these. The first two run the task on the loop, and the third on a worker.
    virtual void post(Task task) = 0;
    virtual void post_at(Clock::time_point when, Task task) = 0;
    virtual void work(Task task) = 0;

    // For slow work that anyone can ask for at will, which must never hold up bots. If `stop` is requested
    // while the task waits, it may be called on the loop instead, where it must return at once.
    virtual Refusable<> queue_slow_work(const QuotaPtr& quota, Task task, std::stop_token stop) = 0;
    virtual Refusable<> check_queue_space(const QuotaPtr& quota) = 0;
};

}  // namespace inquest::service
