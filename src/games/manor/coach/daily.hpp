#pragma once

#include "core/refusal.hpp"
#include "core/work.hpp"
#include "games/manor/coach/puzzle.hpp"

namespace inquest::manor {

// The card set that the day's puzzle is played with.
WorkName daily_card_set();

// A short puzzle from a quick game between Experts, the same everywhere for one day. It is easy on Monday,
// and grows to fiendish at the weekend.
Refusable<DailyPuzzle> daily_puzzle(const Work& card_set, int day);

}  // namespace inquest::manor
