#pragma once

#include "games/casefile/state.hpp"

namespace inquest::casefile {

inline constexpr int wrong_answer_points = -1;

// What closing the case now would earn, if every main answer were right and proved.
int early_points(const State& state);

// Questions beyond the last answer count as unanswered.
Verdict judge(const State& state, const std::vector<Answer>& answers);

// Every epilogue that fits the verdict, in order.
Text epilogue_of(const State& state);

}  // namespace inquest::casefile
