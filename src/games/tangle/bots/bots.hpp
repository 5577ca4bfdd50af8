#pragma once

#include "core/rng.hpp"
#include "games/tangle/knowledge.hpp"

namespace inquest::tangle {

Action play_randomly(const Knowledge& knowledge, Rng& rng);
Action play_casually(const Knowledge& knowledge, Rng& rng);
Action play_best(const Knowledge& knowledge, Rng& rng);

}  // namespace inquest::tangle
