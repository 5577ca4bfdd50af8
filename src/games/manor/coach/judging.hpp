#pragma once

// Verdicts on a player's choices, from what they knew at the time.

#include "games/manor/coach/review.hpp"
#include "reason/deals/position.hpp"

namespace inquest::manor {

std::optional<int> solutions_left(const deals::Position& known);
std::optional<double> chance_of(const Theory& theory, const deals::Position& known);

std::optional<Waste> waste_in(const ReviewedGuess& guess, const deals::Position& known);

enum class RoomChoice { fixed, free };
std::optional<Theory> better_than(const Theory& guess, Seat guesser, RoomChoice room,
                                  const deals::Position& known);

}  // namespace inquest::manor
