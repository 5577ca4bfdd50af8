#pragma once

#include <deque>
#include <map>
#include <optional>

#include "service/executor.hpp"

namespace inquest::browser {

// The service's loop and its workers, on the one thread that a browser's worker has.
class Loop final : public service::Executor {
public:
    Clock::time_point now() const override { return Clock::now(); }
    void post(Task task) override { post_at(now(), std::move(task)); }
    void post_at(Clock::time_point when, Task task) override { tasks_.emplace(when, std::move(task)); }
    void work(Task task) override { work_.push_back(std::move(task)); }
    Refusable<> queue_slow_work(const service::QuotaPtr& quota, Task task, std::stop_token stop) override;
    Refusable<> check_queue_space(const service::QuotaPtr& /*quota*/) override { return {}; }

    void run_due_tasks();
    // False if none was waiting.
    bool run_some_work();
    // How long until there is more to do, if there ever is.
    std::optional<std::chrono::milliseconds> idle_time() const;

private:
    std::multimap<Clock::time_point, Task> tasks_;
    std::deque<Task> work_;
};

}  // namespace inquest::browser
