#pragma once

#include "games/whispers/content/generator/plot.hpp"

namespace inquest::whispers::generator {

// As a case file.
std::string write_case(const Stage& stage, const Plot& plot, Rng& rng);

}  // namespace inquest::whispers::generator
