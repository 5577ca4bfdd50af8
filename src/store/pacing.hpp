#pragma once

#include <chrono>
#include <span>

#include "store/rows.hpp"

namespace inquest::store {

// A transaction costs far more than a row, so a busy node lets batches gather for the next one.
class Pacing {
public:
    using Clock = std::chrono::steady_clock;

    // How long to wait after this commit. The pause dies away unless batches keep coming, and is never longer
    // than it takes to fill a commit.
    Clock::duration pause_after(std::span<const Batch> batches, Clock::time_point now);

private:
    Clock::time_point last_commit_;
    std::string last_table_;
};

}  // namespace inquest::store
