#pragma once

#include "games/foxtrail/bots/casebook.hpp"

namespace inquest::foxtrail {

// The two decisions on which sensible players differ.
struct Strategy {
    Action (*begin_turn)(const Sight<Foxtrail>&, const Casebook&, const ToChoose&);
    Square (*walk)(const Sight<Foxtrail>&, const ToWalk&);
};

// Clears whoever the clues rule out, and leaves the decisions to the strategy.
Action play_by(const Strategy& strategy, const Sight<Foxtrail>& sight);

Action best_move(const Sight<Foxtrail>& sight);

}  // namespace inquest::foxtrail
