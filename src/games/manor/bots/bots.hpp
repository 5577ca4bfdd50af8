#pragma once

#include "games/manor/bots/notebook.hpp"

namespace inquest::manor {

// Any legal move, and now and then a wild accusation, so that its games end.
Action play_randomly(const Sight<Manor>& sight, Rng& rng);

// The cards in doubt; or, once the category is solved, those that no rival can show.
Cards worth_naming(const Notebook& notes, Cards category);

// Sensible play on what the notebook holds. It accuses only when sure.
Action play_by_notebook(const Sight<Manor>& sight, Rng& rng, Attention attention);

// Play on a reading of the table; or as Expert, for as long as there are too many deals to count quickly.
Action play_as_master(const Sight<Manor>& sight, Rng& rng);

}  // namespace inquest::manor
