#include "table/loop.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>

namespace inquest::table {

namespace asio = boost::asio;

struct Loop::Parts {
    asio::io_context context{1};
    asio::signal_set signals{context, SIGINT, SIGTERM};
    asio::thread_pool workers{std::max(2U, std::thread::hardware_concurrency())};
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {
    parts_->signals.async_wait([this](const auto& /*error*/, int /*signal*/) { stop(); });
}

Loop::~Loop() = default;

void Loop::post(Task task) { asio::post(parts_->context, std::move(task)); }

void Loop::post_at(Clock::time_point when, Task task) {
    const auto timer = std::make_shared<asio::steady_timer>(parts_->context, when);
    timer->async_wait([timer, task = std::move(task)](const auto& /*error*/) { task(); });
}

void Loop::work(Task task) { asio::post(parts_->workers, std::move(task)); }

void Loop::run() {
    parts_->context.restart();
    parts_->context.run();
}

void Loop::stop() { parts_->context.stop(); }

void Loop::dismiss_workers() {
    parts_->workers.stop();
    parts_->workers.join();
}

asio::io_context& Loop::context() { return parts_->context; }

}  // namespace inquest::table
