#pragma once

#include <memory>

#include "service/executor.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace inquest::server {

class WorkQueue;

// The one thread on which rooms and sockets live, and the workers that keep slow tasks off it.
class EventLoop final : public service::Executor {
public:
    EventLoop();
    ~EventLoop() override;

    Clock::time_point now() const override { return Clock::now(); }
    void post(Task task) override;
    void post_at(Clock::time_point when, Task task) override;
    void work(Task task) override;
    Refusable<> queue_slow_work(const service::QuotaPtr& quota, Task task, std::stop_token stop) override;
    Refusable<> check_queue_space(const service::QuotaPtr& quota) override;

    WorkQueue& work_queue();

    // Runs until `stop` is called or the process is told to end.
    void run();
    void stop();
    // Waits for the tasks that workers have begun, and drops the rest.
    void dismiss_workers();

    boost::asio::io_context& context();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace inquest::server
