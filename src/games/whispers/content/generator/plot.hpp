#pragma once

#include "games/whispers/content/generator/clues.hpp"

namespace inquest::whispers::generator {

// A case's logic, before it is put into words.
struct Plot {
    // Each knows whose it is.
    Statements facts;
    // Each is a question's sentence, truly filled. The last names the culprit.
    Statements answers;
};

// Chooses three questions that the trail answers, strips the facts that they do not need, and deals the rest.
// Under a twist, one fact or more misleads whoever forgets it.
std::optional<Plot> make_plot(const Stage& stage, Offer& offer, const Facts& trail, Rng& rng);

}  // namespace inquest::whispers::generator
