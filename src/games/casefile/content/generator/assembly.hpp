#pragma once

#include "games/casefile/content/generator/evening.hpp"

namespace inquest::casefile::generator {

// The whole case but for its walkthroughs. Each part holds a piece of an ordinary case file, and this fills
// in their words and joins them.
Node assemble_case(const Cast& cast, const Evening& evening, Rng& rng);

}  // namespace inquest::casefile::generator
