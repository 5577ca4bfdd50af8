#pragma once

#include "games/whispers/case.hpp"
#include "reason/logic/solver.hpp"

namespace inquest::whispers {

using logic::Claim;
using Claims = std::vector<Claim>;

// A solver that takes the prologue for granted. The scene must outlive it.
class Reasoner : public logic::Solver {
public:
    explicit Reasoner(const Scene& scene);

    using Solver::claim;
    Claim claim(const Statement& statement) { return claim(language_.meaning(statement)); }
    Claims claims(std::span<const Statement> statements);

    // The options that could still be right.
    std::vector<int> open_options(const Riddle& riddle, std::span<const Claim> known);

    bool mean_the_same(const Statement& one, const Statement& other);

private:
    const Language& language_;
};

}  // namespace inquest::whispers
