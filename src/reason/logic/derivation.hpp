#pragma once

// Breaks a proof into steps that a person can follow.

#include "reason/logic/solver.hpp"

namespace inquest::logic {

// One conclusion, with what it rests on directly. Nothing in it can be dropped.
struct Inference {
    // Its place among the conclusions.
    int conclusion = 0;
    std::vector<int> premises;
    // Conclusions that were drawn before it.
    std::vector<int> earlier;
};

// Draws the conclusions that follow from the premises, always the one with the simplest reason next, until
// it has drawn the first `goals` of them or can draw no more.
std::vector<Inference> derive(Solver& solver, std::span<const Claim> premises,
                              std::span<const Claim> conclusions, int goals);

// The part of a derivation that one conclusion rests on, ending with it. It is empty if that was not drawn.
std::vector<Inference> leading_to(int conclusion, const std::vector<Inference>& derivation);

}  // namespace inquest::logic
