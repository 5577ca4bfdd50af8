#include <gtest/gtest.h>

#include "core/cancellation.hpp"
#include "reason/logic/circuit.hpp"

namespace inquest::logic {
namespace {

TEST(Cancelling, HardProofStopsAndIsNotTakenForOneTooLarge) {
    constexpr int holes = 12;
    Circuit circuit;
    std::vector<std::vector<Claim>> in_hole(holes);
    for (int pigeon = 0; pigeon <= holes; ++pigeon) {
        std::vector<Claim> choices;
        choices.reserve(holes);
        for (auto& pigeons : in_hole) choices.push_back(pigeons.emplace_back(circuit.fresh()));
        circuit.require_any(choices);
    }
    for (const auto& pigeons : in_hole) circuit.require_at_most_one(pigeons);

    const std::stop_source source;
    const CancellationScope scope(source.get_token());
    source.request_stop();
    EXPECT_THROW(circuit.consistent({}), Cancelled);
    EXPECT_FALSE(circuit.gave_up());
}

}  // namespace
}  // namespace inquest::logic
