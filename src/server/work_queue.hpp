#pragma once

#include <functional>
#include <list>
#include <stop_token>

#include "service/quota.hpp"

namespace inquest::server {

// Slow work that anyone can ask for: solves, hints, reviews, scenes and new games. Addresses take turns at
// threads of their own, so a flood delays neither bots nor anyone else's request. It lives on the loop.
class WorkQueue {
public:
    using Task = std::function<void()>;
    // Runs the first task on one of the threads, and then the second on the loop.
    using Launch = std::function<void(Task, Task)>;

    WorkQueue(std::size_t threads, Launch launch) : idle_threads_(threads), launch_(std::move(launch)) {}
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;
    ~WorkQueue();

    // `tidy` runs on a worker after each long task.
    void after_long_tasks(Task tidy) { tidy_ = std::move(tidy); }

    Refusable<> check_space(const service::QuotaPtr& quota);
    // If `stop` is requested while the task waits, it leaves the queue and is called on the loop instead,
    // where it must return at once.
    Refusable<> add(const service::QuotaPtr& quota, Task task, std::stop_token stop = {});

private:
    struct Waiting {
        Task task;
        std::stop_token stop;
    };
    struct Queue {
        service::QuotaPtr quota;
        std::list<Waiting> waiting;
        std::size_t running = 0;
    };

    void drop_cancelled();
    void launch_next();
    void finish(std::list<Queue>::iterator queue);

    std::size_t idle_threads_;
    Launch launch_;
    Task tidy_;
    // Whoever has waited longest for a turn is first.
    std::list<Queue> queues_;
    std::size_t waiting_ = 0;
};

}  // namespace inquest::server
