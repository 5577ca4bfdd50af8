#pragma once

#include "games/whispers/content/generator/clues.hpp"

namespace inquest::whispers::generator {

inline constexpr int fewest_options = 5;

struct Asked {
    // A question's sentence, truly filled.
    Statement answer;
    // The words for its last blank that the prologue leaves open.
    std::vector<int> options;
};

// A case's logic, before it is put into words.
struct Plot {
    // Each knows whose it is.
    Statements facts;
    // The last asks for the culprit.
    std::vector<Asked> questions;
};

// Chooses three questions that the trail answers, strips the facts that they do not need, and deals the rest.
std::optional<Plot> make_plot(const Stage& stage, const logic::Model& truth, const Trail& trail, Rng& rng);

}  // namespace inquest::whispers::generator
