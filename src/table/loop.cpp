#include "table/loop.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <csignal>
#include <optional>
#include <thread>

#include "table/errands.hpp"

namespace inquest::table {

namespace asio = boost::asio;

struct Loop::Parts {
    // A second signal cuts the goodbyes short, except that a closing terminal may send two hang-ups.
    void stop_on_signal(bool first) {
        signals.async_wait([this, first](const auto& /*error*/, int signal) {
            if (first || signal != SIGHUP) context.stop();
            stop_on_signal(false);
        });
    }

    void launch(Task errand, Task then) {
        asio::post(errand_threads, [this, errand = std::move(errand), then = std::move(then)] {
            errand();
            asio::post(context, then);
        });
    }

    asio::io_context context{1};
    std::optional<Clock::time_point> doze_until;
    asio::signal_set signals{context, SIGINT, SIGTERM};
    asio::thread_pool workers{std::max(2U, std::thread::hardware_concurrency())};
    const std::size_t errands_at_once = std::max(4U, std::thread::hardware_concurrency() / 2);
    asio::thread_pool errand_threads{errands_at_once};
    Errands errands{errands_at_once, std::bind_front(&Parts::launch, this)};
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {
    // Under nohup it is ignored already, and the server is meant to outlive its terminal.
    struct sigaction hang_up{};
    sigaction(SIGHUP, nullptr, &hang_up);
    if (hang_up.sa_handler != SIG_IGN) parts_->signals.add(SIGHUP);
    // A log whose reader has gone must not kill the server.
    std::signal(SIGPIPE, SIG_IGN);
    parts_->stop_on_signal(true);
}

Loop::~Loop() = default;

void Loop::post(Task task) { asio::post(parts_->context, std::move(task)); }

void Loop::post_at(Clock::time_point when, Task task) {
    const auto timer = std::make_shared<asio::steady_timer>(parts_->context, when);
    timer->async_wait([timer, task = std::move(task)](const auto& /*error*/) { task(); });
}

void Loop::work(Task task) { asio::post(parts_->workers, std::move(task)); }

void Loop::doze_until(Clock::time_point when) {
    post([this, when] { parts_->doze_until = when; });
}

Errands& Loop::errands() { return parts_->errands; }

void Loop::run() {
    parts_->context.restart();
    while (parts_->context.run_one() > 0) {
        if (!parts_->doze_until) continue;
        parts_->context.poll();
        std::this_thread::sleep_until(*parts_->doze_until);
        parts_->doze_until.reset();
    }
}

void Loop::stop() { parts_->context.stop(); }

void Loop::dismiss_workers() {
    parts_->workers.stop();
    parts_->errand_threads.stop();
    parts_->workers.join();
    parts_->errand_threads.join();
}

asio::io_context& Loop::context() { return parts_->context; }

}  // namespace inquest::table
