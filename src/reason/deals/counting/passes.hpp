#pragma once

#include <vector>

#include "reason/deals/counter.hpp"
#include "reason/deals/counting/plan.hpp"

namespace inquest::deals {

// The passes over a plan's table, in 64 or 128 bits.
template <class Number>
struct Passes {
    // The backward pass: for each state, the ways to deal the remaining cards. The first is the total.
    static std::vector<Number> completions(const Plan& plan);

    // Both passes. The deals that make a move are the ways to reach it times the ways to finish after it.
    static Odds odds(const Plan& plan);

    static Holdings deal(const Plan& plan, const std::vector<Number>& completions, Number rank);
};

extern template struct Passes<std::uint64_t>;
extern template struct Passes<Count>;

}  // namespace inquest::deals
