#include "server/event_loop.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <csignal>
#include <thread>

#include "server/work_queue.hpp"

namespace inquest::server {

namespace asio = boost::asio;

struct EventLoop::Parts {
    // A second signal cuts the goodbyes short, except that a closing terminal may send two hang-ups.
    void stop_on_signal(bool first) {
        signals.async_wait([this, first](const auto& /*error*/, int signal) {
            if (first || signal != SIGHUP) context.stop();
            stop_on_signal(false);
        });
    }

    void launch(Task task, Task then) {
        asio::post(slow_workers, [this, task = std::move(task), then = std::move(then)] {
            task();
            asio::post(context, then);
        });
    }

    asio::io_context context{1};
    asio::signal_set signals{context, SIGINT, SIGTERM};
    asio::thread_pool workers{std::max(2U, std::thread::hardware_concurrency())};
    const std::size_t slow_tasks_at_once = std::max(4U, std::thread::hardware_concurrency() / 2);
    asio::thread_pool slow_workers{slow_tasks_at_once};
    WorkQueue work_queue{slow_tasks_at_once, std::bind_front(&Parts::launch, this)};
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {
    // Under nohup it is ignored already, and the server is meant to outlive its terminal.
    struct sigaction hang_up{};
    sigaction(SIGHUP, nullptr, &hang_up);
    if (hang_up.sa_handler != SIG_IGN) parts_->signals.add(SIGHUP);
    // A log whose reader has gone must not kill the server.
    std::signal(SIGPIPE, SIG_IGN);
    parts_->stop_on_signal(true);
}

EventLoop::~EventLoop() = default;

void EventLoop::post(Task task) { asio::post(parts_->context, std::move(task)); }

void EventLoop::post_at(Clock::time_point when, Task task) {
    const auto timer = std::make_shared<asio::steady_timer>(parts_->context, when);
    timer->async_wait([timer, task = std::move(task)](const auto& /*error*/) { task(); });
}

void EventLoop::work(Task task) { asio::post(parts_->workers, std::move(task)); }

Refusable<> EventLoop::queue_slow_work(const service::QuotaPtr& quota, Task task, std::stop_token stop) {
    return parts_->work_queue.add(quota, std::move(task), std::move(stop));
}

Refusable<> EventLoop::check_queue_space(const service::QuotaPtr& quota) {
    return parts_->work_queue.check_space(quota);
}

WorkQueue& EventLoop::work_queue() { return parts_->work_queue; }

void EventLoop::run() {
    parts_->context.restart();
    parts_->context.run();
}

void EventLoop::stop() { parts_->context.stop(); }

void EventLoop::dismiss_workers() {
    parts_->workers.stop();
    parts_->slow_workers.stop();
    parts_->workers.join();
    parts_->slow_workers.join();
}

asio::io_context& EventLoop::context() { return parts_->context; }

}  // namespace inquest::server
