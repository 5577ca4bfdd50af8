#pragma once

#include "games/whispers/content/generator/stage.hpp"

namespace inquest::whispers::generator {

using Statements = std::vector<Statement>;

// What really happened: any of the worlds that the prologue allows.
logic::Model decide_truth(const Scene& scene, Rng& rng);

struct Trail {
    // They lead, a few at a time, from one finding to the next and at last to the culprit.
    Statements laid;
    // Other true clues.
    Statements spare;
};

std::optional<Trail> lay_trail(const Stage& stage, const logic::Model& truth, Rng& rng);

// Up to `wanted` ways, at random, to fill the sentence so that it is true and names nothing twice.
Statements true_statements(const Stage& stage, int sentence, const logic::Model& truth, std::size_t wanted,
                           Rng& rng);

}  // namespace inquest::whispers::generator
