#include <gtest/gtest.h>

#include "core/cancellation.hpp"
#include "reason/deals/counter.hpp"
#include "solver/assistant/questions.hpp"

namespace inquest::solver::assistant {
namespace {

Pad open_pad() {
    return {.categories = {{"Suspects", {"Heron", "Otter", "Stoat"}}, {"Weapons", {"Net", "Oar", "Rope"}}},
            .players = {{"Ana", 2}, {"Bo", 2}},
            .turns = {Guess{0, {0, 3}, 1}}};
}

TEST(Cancelling, EveryQuestionStopsAndCanBeAskedAgain) {
    const Pad pad = open_pad();
    const auto counter = deals::Counter::prepare(notes_of(pad)->position);
    {
        const std::stop_source source;
        const CancellationScope scope(source.get_token());
        EXPECT_TRUE(analyse(pad));
        source.request_stop();
        EXPECT_THROW(analyse(pad), Cancelled);
        EXPECT_THROW(explain({.pad = pad}), Cancelled);
        EXPECT_THROW(advise({.pad = pad}), Cancelled);
        EXPECT_THROW(counter->total(), Cancelled);
        EXPECT_THROW(counter->odds(), Cancelled);
        EXPECT_THROW(counter->envelopes(), Cancelled);
    }
    EXPECT_TRUE(analyse(pad));
}

}  // namespace
}  // namespace inquest::solver::assistant
