#pragma once

#include <vector>

#include "reason/deals/counter.hpp"
#include "reason/deals/counting/plan.hpp"

namespace inquest::deals {

Answer<std::vector<WeightedEnvelope>> weigh_envelopes(const Plan& plan, const Limits& limits);

}  // namespace inquest::deals
