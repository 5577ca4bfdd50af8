#pragma once

#include <vector>

#include "reason/deals/counter.hpp"

namespace inquest::advice {

// Deals that stand for all that fit: one from each of `count` equal stretches of the numbered deals, and
// always the same ones. Where there are few deals they repeat. There must be at least one.
std::vector<deals::Holdings> spread_of(const deals::Sampler& sampler, int count);

}  // namespace inquest::advice
