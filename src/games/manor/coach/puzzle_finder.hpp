#pragma once

#include "core/events.hpp"
#include "games/manor/coach/puzzle.hpp"
#include "games/manor/events.hpp"
#include "games/manor/state.hpp"

namespace inquest::manor {

// In order of turn, one for each turn after which a seat that was still in the game could newly prove where
// some card is. A card whose proof would only list its clues makes none.
std::vector<Puzzle> puzzles_in(const State& game, const Events<Event>& events);

}  // namespace inquest::manor
