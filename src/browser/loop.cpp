#include "browser/loop.hpp"

namespace inquest::browser {

Refusable<> Loop::queue_slow_work(const service::QuotaPtr& /*quota*/, Task task, std::stop_token /*stop*/) {
    work(std::move(task));
    return {};
}

void Loop::run_due_tasks() {
    while (!tasks_.empty() && tasks_.begin()->first <= now()) tasks_.extract(tasks_.begin()).mapped()();
}

bool Loop::run_some_work() {
    if (work_.empty()) return false;
    const Task task = std::move(work_.front());
    work_.pop_front();
    task();
    return true;
}

std::optional<std::chrono::milliseconds> Loop::idle_time() const {
    constexpr std::chrono::milliseconds none(0);
    if (!work_.empty()) return none;
    if (tasks_.empty()) return std::nullopt;
    return std::max(none, std::chrono::ceil<std::chrono::milliseconds>(tasks_.begin()->first - now()));
}

}  // namespace inquest::browser
