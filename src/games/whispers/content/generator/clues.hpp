#pragma once

#include "games/whispers/content/generator/stage.hpp"
#include "games/whispers/reasoner.hpp"

namespace inquest::whispers::generator {

using Statements = std::vector<Statement>;
// Places among the clues of an offer.
using Facts = std::vector<int>;

// What really happened: any of the worlds that the prologue allows.
logic::Model decide_truth(const Scene& scene, Rng& rng);

// True clues for a case to choose from, with more drawn if the first leave a question open. The later stages
// share its reasoner, which grows quicker with use.
struct Offer {
    Offer(const Stage& stage, const logic::Model& truth, Rng& rng);

    Claims claims_of(const Facts& facts) const;
    // All but these, in a random order.
    Facts others_than(const Facts& facts, Rng& rng) const;
    // All the clues together name the culprit and answer two more questions.
    bool is_enough();

    Reasoner reasoner;
    Statements clues;
    // For each clue: what it says, and whether it is false to someone who forgets the twist.
    Claims claims;
    std::vector<bool> misleads;
    // Each question's sentence, truly filled, and what that says. The culprit's comes first.
    Statements answers;
    Claims answer_claims;
    // Each thing that there is to find out, such as when Abel came.
    Claims findings;
};

}  // namespace inquest::whispers::generator
