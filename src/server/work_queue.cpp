#include "server/work_queue.hpp"

#include <algorithm>

#include "server/metrics.hpp"

namespace inquest::server {
namespace {

constexpr std::size_t most_running_for_one = 2;
constexpr std::size_t most_waiting_for_one = 64;
constexpr std::size_t most_waiting = 512;
// Too short to have filled much memory, or to be worth tidying after.
constexpr std::chrono::milliseconds short_task(10);

}  // namespace

WorkQueue::~WorkQueue() {
    for (const Queue& queue : queues_) metrics().slow_requests -= queue.running + queue.waiting.size();
}

Refusable<> WorkQueue::check_space(const service::QuotaPtr& quota) {
    drop_cancelled();
    // However long the others' queues are, a newcomer may wait for one thing.
    const auto queue = std::ranges::find(queues_, quota, &Queue::quota);
    if (queue == queues_.end() || (quota->has_space(queue->waiting.size(), most_waiting_for_one) &&
                                   quota->has_space(waiting_, most_waiting)))
        return {};
    metrics().count_refusal(Limit::work);
    return refuse("The server is still working on earlier requests from your address. Try again shortly.");
}

Refusable<> WorkQueue::add(const service::QuotaPtr& quota, Task task, std::stop_token stop) {
    if (auto space = check_space(quota); !space) return space;
    auto queue = std::ranges::find(queues_, quota, &Queue::quota);
    if (queue == queues_.end()) queue = queues_.insert(queue, {quota});
    queue->waiting.push_back({std::move(task), std::move(stop)});
    ++waiting_;
    ++metrics().slow_requests;
    launch_next();
    return {};
}

void WorkQueue::drop_cancelled() {
    std::list<Waiting> dropped;
    for (Queue& queue : queues_) {
        for (auto next = queue.waiting.begin(); next != queue.waiting.end();) {
            if (const auto each = next++; each->stop.stop_requested())
                dropped.splice(dropped.end(), queue.waiting, each);
        }
    }
    queues_.remove_if([](const Queue& queue) { return queue.running == 0 && queue.waiting.empty(); });
    for (const Waiting& each : dropped) {
        --waiting_;
        --metrics().slow_requests;
        each.task();
    }
}

void WorkQueue::launch_next() {
    if (idle_threads_ == 0) return;
    const auto queue = std::ranges::find_if(queues_, [](const Queue& each) {
        return !each.waiting.empty() && each.quota->has_space(each.running, most_running_for_one);
    });
    if (queue == queues_.end()) return;
    Task task = std::move(queue->waiting.front().task);
    queue->waiting.pop_front();
    --waiting_;
    --idle_threads_;
    ++queue->running;
    queues_.splice(queues_.end(), queues_, queue);
    auto run = [tidy = tidy_, task = std::move(task)] {
        const auto begun = std::chrono::steady_clock::now();
        task();
        if (tidy && std::chrono::steady_clock::now() - begun > short_task) tidy();
    };
    launch_(std::move(run), [this, queue] { finish(queue); });
}

void WorkQueue::finish(std::list<Queue>::iterator queue) {
    ++idle_threads_;
    --metrics().slow_requests;
    queues_.splice(queues_.end(), queues_, queue);
    --queue->running;
    drop_cancelled();
    launch_next();
}

}  // namespace inquest::server
