#include "table/errands.hpp"

#include <algorithm>

#include "table/metrics.hpp"

namespace inquest::table {
namespace {

constexpr std::size_t most_running_for_one = 2;
constexpr std::size_t most_waiting_for_one = 64;
constexpr std::size_t most_waiting = 512;
// Too short to have filled much memory, or to be worth tidying after.
constexpr std::chrono::milliseconds short_errand(10);

}  // namespace

Errands::~Errands() {
    for (const Line& line : lines_) metrics().errands -= line.running + line.waiting.size();
}

Refusable<> Errands::check_space(const VisitorPtr& visitor) {
    drop_cancelled();
    // However long the others' lines are, a newcomer may wait for one thing.
    const auto line = std::ranges::find(lines_, visitor, &Line::visitor);
    if (line == lines_.end() || (visitor->has_space(line->waiting.size(), most_waiting_for_one) &&
                                 visitor->has_space(waiting_, most_waiting)))
        return {};
    metrics().count_refusal(Limit::work);
    return refuse("The server is still working on earlier requests from your address. Try again shortly.");
}

Refusable<> Errands::add(const VisitorPtr& visitor, Task task, std::stop_token stop) {
    if (auto space = check_space(visitor); !space) return space;
    auto line = std::ranges::find(lines_, visitor, &Line::visitor);
    if (line == lines_.end()) line = lines_.insert(line, {visitor});
    line->waiting.push_back({std::move(task), std::move(stop)});
    ++waiting_;
    ++metrics().errands;
    launch_next();
    return {};
}

void Errands::drop_cancelled() {
    std::list<Waiting> dropped;
    for (Line& line : lines_) {
        for (auto next = line.waiting.begin(); next != line.waiting.end();) {
            if (const auto each = next++; each->stop.stop_requested())
                dropped.splice(dropped.end(), line.waiting, each);
        }
    }
    lines_.remove_if([](const Line& line) { return line.running == 0 && line.waiting.empty(); });
    for (const Waiting& each : dropped) {
        --waiting_;
        --metrics().errands;
        each.task();
    }
}

void Errands::launch_next() {
    if (idle_threads_ == 0) return;
    const auto line = std::ranges::find_if(lines_, [](const Line& each) {
        return !each.waiting.empty() && each.visitor->has_space(each.running, most_running_for_one);
    });
    if (line == lines_.end()) return;
    Task task = std::move(line->waiting.front().task);
    line->waiting.pop_front();
    --waiting_;
    --idle_threads_;
    ++line->running;
    lines_.splice(lines_.end(), lines_, line);
    auto run = [tidy = tidy_, task = std::move(task)] {
        const auto begun = std::chrono::steady_clock::now();
        task();
        if (tidy && std::chrono::steady_clock::now() - begun > short_errand) tidy();
    };
    launch_(std::move(run), [this, line] { finish(line); });
}

void Errands::finish(std::list<Line>::iterator line) {
    ++idle_threads_;
    --metrics().errands;
    lines_.splice(lines_.end(), lines_, line);
    --line->running;
    drop_cancelled();
    launch_next();
}

}  // namespace inquest::table
