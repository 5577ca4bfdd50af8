#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace inquest::table {

class Errands;

// The one thread on which rooms and sockets live, and the workers that keep slow tasks off it.
class Loop {
public:
    using Task = std::function<void()>;
    using Clock = std::chrono::steady_clock;

    Loop();
    ~Loop();

    // Any thread may call these. The first two run the task on the loop.
    void post(Task task);
    void post_at(Clock::time_point when, Task task);
    void work(Task task);
    // Once all that is ready has been done, the loop leaves what arrives to gather until then.
    void doze_until(Clock::time_point when);

    Errands& errands();

    // Runs until `stop` is called or the process is told to end.
    void run();
    void stop();
    // Waits for the tasks that workers have begun, and drops the rest.
    void dismiss_workers();

    boost::asio::io_context& context();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace inquest::table
