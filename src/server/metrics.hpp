#pragma once

// Counts for Prometheus. They are numbers under fixed names, so nothing that a player sends can appear.

#include <array>
#include <atomic>
#include <chrono>
#include <string>

#include "service/observer.hpp"

namespace inquest::server {

using Count = std::atomic<std::int64_t>;

using service::Limit;

class Histogram {
public:
    void add(std::chrono::steady_clock::duration taken);
    std::string text(std::string_view name) const;

private:
    static constexpr std::array<std::int64_t, 8> bounds_us{1'000,  2'500,   5'000,     10'000,
                                                           50'000, 250'000, 1'000'000, 5'000'000};
    std::array<Count, bounds_us.size() + 1> buckets_{};
    Count total_us_ = 0;
};

struct Metrics final : service::Observer {
    Count connections = 0;
    Count rooms = 0;
    Count slow_requests = 0;
    Count http_requests = 0;
    Count messages = 0;
    Count wrong_codes = 0;
    Histogram moves;

    void count_rooms_in_memory(int change) override { rooms += change; }
    void time_move(std::chrono::steady_clock::duration taken) override { moves.add(taken); }
    void count_refusal(Limit limit) override { ++refusals_[static_cast<std::size_t>(limit)]; }
    // In Prometheus's text format, with the process's own figures.
    std::string text() const;

private:
    std::array<Count, static_cast<std::size_t>(Limit::origin) + 1> refusals_{};
};

Metrics& metrics();

// Adds one to a gauge for as long as it lives.
class Counted {
public:
    explicit Counted(Count& gauge) : gauge_(gauge) { ++gauge_; }
    Counted(const Counted&) = delete;
    Counted& operator=(const Counted&) = delete;
    ~Counted() { --gauge_; }

private:
    Count& gauge_;
};

}  // namespace inquest::server
