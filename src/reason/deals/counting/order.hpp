#pragma once

#include <vector>

#include "reason/deals/counting/residue.hpp"

namespace inquest::deals {

// An order in which to deal the open cards that keeps few hands, categories and clauses part-way dealt.
// The size of the count depends on it far more than on anything else; the result does not.
std::vector<Card> dealing_order(const Residue& residue);

}  // namespace inquest::deals
