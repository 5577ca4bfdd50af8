#pragma once

#include "games/whispers/content/generator/clues.hpp"
#include "games/whispers/content/generator/difficulty.hpp"

namespace inquest::whispers::generator {

// Clues that lead, a few at a time, from one finding to the next and at last to the answers.
std::optional<Facts> lay_trail(Offer& offer, const Band& band, Rng& rng);

}  // namespace inquest::whispers::generator
