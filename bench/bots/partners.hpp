#pragma once

// Sparring partners for the quick game. They are no part of the program, and Master is not told of them.

#include "games/manor/manor.hpp"

namespace inquest::manor {

// A bluffer names a card of its own a third of the time, in each category in which it holds one.
enum class Bluffing { never, one_in_three };

// Counts the deals exactly, names the likeliest card of each category, and accuses only when sure. It shows
// cards as Expert does.
Action spar(const Sight<Manor>& sight, Bluffing bluffing, Rng& rng);

}  // namespace inquest::manor
