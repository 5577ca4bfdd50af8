#pragma once

#include <functional>
#include <list>
#include <stop_token>

#include "table/visitor.hpp"

namespace inquest::table {

// Slow work that visitors ask for: solves, hints, reviews, scenes and new games. Addresses take turns at
// threads of their own, so a flood delays neither bots nor anyone else's errand. It lives on the loop.
class Errands {
public:
    using Task = std::function<void()>;
    // Runs the first task on one of the threads, and then the second on the loop.
    using Launch = std::function<void(Task, Task)>;

    Errands(std::size_t threads, Launch launch) : idle_threads_(threads), launch_(std::move(launch)) {}
    Errands(const Errands&) = delete;
    Errands& operator=(const Errands&) = delete;
    ~Errands();

    // `tidy` runs on an errand's thread after each long errand.
    void after_long_errands(Task tidy) { tidy_ = std::move(tidy); }

    Refusable<> check_space(const VisitorPtr& visitor);
    // If `stop` is requested while the task waits, it leaves the queue and is called on the loop instead,
    // where it must return at once.
    Refusable<> add(const VisitorPtr& visitor, Task task, std::stop_token stop = {});

private:
    struct Waiting {
        Task task;
        std::stop_token stop;
    };
    struct Line {
        VisitorPtr visitor;
        std::list<Waiting> waiting;
        std::size_t running = 0;
    };

    void drop_cancelled();
    void launch_next();
    void finish(std::list<Line>::iterator line);

    std::size_t idle_threads_;
    Launch launch_;
    Task tidy_;
    // Whoever has waited longest for a turn is first.
    std::list<Line> lines_;
    std::size_t waiting_ = 0;
};

}  // namespace inquest::table
