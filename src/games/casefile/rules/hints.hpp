#pragma once

#include "games/casefile/state.hpp"

namespace inquest::casefile {

// Only the case knows which leads matter, so a step is an event that the whole team asks for and sees.
// Step 1 says where, step 2 narrows it down, and step 3 names the lead.
HintGiven hint_step(const State& state, int step);

}  // namespace inquest::casefile
