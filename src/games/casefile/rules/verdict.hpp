#pragma once

#include "games/casefile/state.hpp"

namespace inquest::casefile {

inline constexpr int wrong_answer_points = -1;

Verdict judge(const State& state, const std::vector<Answer>& answers);

// Every epilogue that fits the verdict, in order.
Text epilogue_of(const State& state);

}  // namespace inquest::casefile
