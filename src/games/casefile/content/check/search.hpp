#pragma once

#include "games/casefile/content/check/goal.hpp"

namespace inquest::casefile {

using Plan = std::vector<Action>;

struct Search {
    // It has no step that could be left out.
    std::optional<Plan> plan;
    // Every play was tried, so with no plan there is none.
    bool complete = false;
    int positions = 0;
};

// Plays under the real rules towards the goal, the likeliest plays first, through at most `effort` positions.
Search search(const State& from, const Goal& goal, int effort);

// Whether every step is allowed, and the last leaves the goal reached.
bool achieves(State state, const Plan& plan, const Goal& goal);

}  // namespace inquest::casefile
