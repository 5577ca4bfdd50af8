#pragma once

#include "games/casefile/state.hpp"

namespace inquest::casefile {

// Whether one player's action needs the others' votes.
bool decides_by_vote(const State& state);

// Whether there is a proposal, and more than half of those with a say are for it.
bool majority_agrees(const State& state);

}  // namespace inquest::casefile
