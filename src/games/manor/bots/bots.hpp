#pragma once

#include "games/manor/bots/notebook.hpp"

namespace inquest::manor {

// Any legal move, and now and then a wild accusation, so that its games end.
Action play_randomly(const Sight<Manor>& sight, Rng& rng);

// Sensible play on what the notebook holds. It accuses only when sure.
Action play_by_notebook(const Sight<Manor>& sight, Rng& rng, Attention attention);

}  // namespace inquest::manor
