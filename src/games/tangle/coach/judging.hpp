#pragma once

#include "games/tangle/coach/review.hpp"
#include "games/tangle/state.hpp"

namespace inquest::tangle {

// Remarks on a turn's Guess or Call, from the states in which the turn began and the attempt was made.
std::vector<Remark> judge(const Action& attempt, bool hit, const State& at_start, const State& at_attempt);

}  // namespace inquest::tangle
