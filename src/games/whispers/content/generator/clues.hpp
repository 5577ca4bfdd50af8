#pragma once

#include "games/whispers/content/generator/stage.hpp"

namespace inquest::whispers::generator {

using Statements = std::vector<Statement>;

// What really happened: any of the worlds that the prologue allows.
logic::Model decide_truth(const Scene& scene, Rng& rng);

struct Trail {
    // They lead, a few at a time, from one finding to the next and at last to the answers.
    Statements laid;
    // Other true clues.
    Statements spare;
};

std::optional<Trail> lay_trail(const Stage& stage, const logic::Model& truth, Rng& rng);

// The question's sentence, truly filled.
Statement true_answer(const Stage& stage, int query, const logic::Model& truth);

}  // namespace inquest::whispers::generator
