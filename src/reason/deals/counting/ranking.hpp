#pragma once

#include <vector>

#include "reason/deals/counter.hpp"
#include "reason/deals/counting/plan.hpp"

namespace inquest::deals {

// The `most` likeliest envelopes, without weighing the rest. `odds` are the plan's.
Answer<std::vector<WeightedEnvelope>> rank_envelopes(const Plan& plan, const Odds& odds, std::size_t most,
                                                     const Limits& limits);

}  // namespace inquest::deals
