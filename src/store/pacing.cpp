#include "store/pacing.hpp"

#include <algorithm>
#include <utility>

namespace inquest::store {
namespace {

std::string table_moved_by(const Batch& batch) {
    for (const Write& write : batch)
        if (const auto* step = std::get_if<StepRow>(&write)) return step->table;
    return "";
}

}  // namespace

Pacing::Clock::duration Pacing::pause_after(std::span<const Batch> batches, Clock::time_point now) {
    using namespace std::chrono_literals;
    constexpr int full_commit = 20;
    if (batches.empty()) return {};
    const auto gathered_for = now - std::exchange(last_commit_, now);
    const std::string previous = std::exchange(last_table_, table_moved_by(batches.back()));
    // A fast disk keeps up with a busy node one batch at a time, so no queue forms to show that it is busy.
    const bool hard_on_another =
        gathered_for < 4ms && !previous.empty() && !last_table_.empty() && previous != last_table_;
    const auto count = std::max<std::ptrdiff_t>(std::ssize(batches), hard_on_another ? 2 : 1);
    if (count == 1) return {};
    return std::min<Clock::duration>({3ms * count, gathered_for * full_commit / count, 32ms});
}

}  // namespace inquest::store
