#pragma once

#include <span>
#include <vector>

#include "reason/deals/proving/board.hpp"

namespace inquest::deals {

// The steps that the goals rest on, in reading order: each just before it is first needed, those that
// share a reason as one, and without those that go without saying.
std::vector<Step> outline(const Inferences& inferences, std::span<const InferenceId> goals);

}  // namespace inquest::deals
