#pragma once

#include <deque>
#include <functional>
#include <list>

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

    Refusable<> check_space(const VisitorPtr& visitor) const;
    Refusable<> add(const VisitorPtr& visitor, Task task);

private:
    struct Line {
        VisitorPtr visitor;
        std::deque<Task> waiting;
        std::size_t running = 0;
    };

    void launch_next();
    void finish(std::list<Line>::iterator line);

    std::size_t idle_threads_;
    Launch launch_;
    // Whoever has waited longest for a turn is first.
    std::list<Line> lines_;
    std::size_t waiting_ = 0;
};

}  // namespace inquest::table
