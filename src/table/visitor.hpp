#pragma once

// What one network address may ask of the server. docs/hosts/limits.md states each figure.

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "core/refusal.hpp"

namespace inquest::table {

// Everyone at one address: a household, or a classroom. It lives on the loop.
class Visitor {
public:
    using Clock = std::chrono::steady_clock;
    using Time = Clock::time_point;

    // Every limit is multiplied by `scale`, and 0 lifts them all.
    explicit Visitor(int scale = 0) : scale_(scale) {}

    bool unlimited() const { return scale_ == 0; }
    // Whether there is space for one more, where the usual limit is `most`.
    bool has_space(std::size_t used, std::size_t most) const { return unlimited() || used < most * scale_; }

    // A message or an HTTP request. Large ones count for more, and so do large answers.
    Refusable<> request(std::size_t bytes, Time now = Clock::now());
    void charge_for_answer(std::size_t bytes);

    Refusable<> found_room(Time now = Clock::now());

    // A code that is new to this address is paid for before anyone looks it up, so that guesses sent
    // together gain nothing, and is repaid if it proves right.
    enum class Attempt { familiar, paid, throttled };
    Attempt try_code(const std::string& code, Time now = Clock::now());
    enum class Verdict { right, wrong, unknown };
    void settle_code(const std::string& code, Attempt attempt, Verdict verdict);

    // Forgetting it would forgive nothing.
    bool is_rested(Time now) const;

    std::size_t connections = 0;
    std::size_t unsent_bytes = 0;

private:
    // A token bucket, kept as the time at which it will be full again.
    struct Allowance {
        int at_once;
        Clock::duration each;
        Time full_at{};
    };

    bool spend(Allowance& allowance, std::size_t count, Time now) const;

    int scale_;
    Allowance requests_{10'000, std::chrono::milliseconds(2)};
    Allowance rooms_{100, std::chrono::minutes(1)};
    Allowance guesses_{30, std::chrono::seconds(20)};
    // Those that were right, or are being looked up, with the latest last.
    std::vector<std::string> codes_;
};

using VisitorPtr = std::shared_ptr<Visitor>;

}  // namespace inquest::table
