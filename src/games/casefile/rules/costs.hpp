#pragma once

// Costs that the view forecasts and an action then pays.

#include <algorithm>

#include "games/casefile/state.hpp"

namespace inquest::casefile {

// Of the next so many hours, each that is past the end of the day is a Stress.
inline int stress_for(const State& state, int hours) {
    return std::clamp(state.hour + hours - state.scene().day_ends, 0, hours);
}

// A Wild token stands in only for a skill that has run out.
inline Skill token_to_dig(const State& state, Skill skill) {
    return state.pool[token_of(skill)] > 0 ? skill : Skill::wild;
}

}  // namespace inquest::casefile
