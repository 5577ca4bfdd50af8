#include "table/errands.hpp"

#include <algorithm>

#include "table/metrics.hpp"

namespace inquest::table {
namespace {

constexpr std::size_t most_running_for_one = 2;
constexpr std::size_t most_waiting_for_one = 64;
constexpr std::size_t most_waiting = 512;

}  // namespace

Refusable<> Errands::check_space(const VisitorPtr& visitor) const {
    // However long the others' lines are, a newcomer may wait for one thing.
    const auto line = std::ranges::find(lines_, visitor, &Line::visitor);
    if (line == lines_.end() || (visitor->has_space(line->waiting.size(), most_waiting_for_one) &&
                                 visitor->has_space(waiting_, most_waiting)))
        return {};
    metrics().count_refusal(Limit::work);
    return refuse("The server is still working on earlier requests from your address. Try again shortly.");
}

Refusable<> Errands::add(const VisitorPtr& visitor, Task task) {
    if (auto space = check_space(visitor); !space) return space;
    auto line = std::ranges::find(lines_, visitor, &Line::visitor);
    if (line == lines_.end()) line = lines_.insert(line, {visitor});
    line->waiting.push_back(std::move(task));
    ++waiting_;
    ++metrics().errands;
    launch_next();
    return {};
}

void Errands::launch_next() {
    if (idle_threads_ == 0) return;
    const auto line = std::ranges::find_if(lines_, [](const Line& each) {
        return !each.waiting.empty() && each.visitor->has_space(each.running, most_running_for_one);
    });
    if (line == lines_.end()) return;
    Task task = std::move(line->waiting.front());
    line->waiting.pop_front();
    --waiting_;
    --idle_threads_;
    ++line->running;
    lines_.splice(lines_.end(), lines_, line);
    launch_(std::move(task), [this, line] { finish(line); });
}

void Errands::finish(std::list<Line>::iterator line) {
    ++idle_threads_;
    --metrics().errands;
    lines_.splice(lines_.end(), lines_, line);
    if (--line->running == 0 && line->waiting.empty()) lines_.erase(line);
    launch_next();
}

}  // namespace inquest::table
