#pragma once

#include "games/tangle/knowledge.hpp"

namespace inquest::tangle {

// The chance that a Guess or a Call captures, counting every deal that fits the notebook equally.
// It is 0 or 1 only where that is proved.
double chance_of(const Action& attempt, const Knowledge& knowledge);

// "certain", "1 in 4", "62%".
std::string in_words(double chance);

}  // namespace inquest::tangle
