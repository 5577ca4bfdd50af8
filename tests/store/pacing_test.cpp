#include "store/pacing.hpp"

#include <gtest/gtest.h>

namespace inquest::store {
namespace {

using namespace std::chrono_literals;
using Clock = Pacing::Clock;

// The tables move in turn, evenly spaced, onto a disk that takes no time.
double moves_to_a_commit(int tables, Clock::duration spacing) {
    constexpr int moves = 1000;
    const Clock::time_point start(1h);
    Pacing pacing;
    Clock::time_point now = start;
    int commits = 0;
    for (int move = 0; move < moves; ++commits) {
        now = std::max(now, start + move * spacing);
        std::vector<Batch> batches;
        for (; move < moves && start + move * spacing <= now; ++move)
            batches.push_back({StepRow{.table = std::to_string(move % tables)}});
        now += pacing.pause_after(batches, now);
    }
    return static_cast<double>(moves) / commits;
}

TEST(Pacing, BusyNodeGathersMovesHoweverFastItsDisk) { EXPECT_GT(moves_to_a_commit(100, 2ms), 14); }

TEST(Pacing, FullCommitIsNotKeptWaiting) { EXPECT_NEAR(moves_to_a_commit(100, 200us), 20, 2); }

TEST(Pacing, TableThatMovesAloneNeverWaits) { EXPECT_EQ(moves_to_a_commit(1, 200us), 1); }

TEST(Pacing, QuietNodeNeverWaits) { EXPECT_EQ(moves_to_a_commit(100, 10ms), 1); }

}  // namespace
}  // namespace inquest::store
