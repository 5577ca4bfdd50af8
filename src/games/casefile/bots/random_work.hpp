#pragma once

#include <span>

#include "core/rng.hpp"
#include "games/casefile/actions.hpp"

namespace inquest::casefile {

// It works its hours and files what it finds, so that it is a fair measure of what guessing earns.
// The hours are those left in the day, and nothing while the day cannot be ended.
Action random_work(std::span<const Action> legal, std::optional<int> hours_left, Rng& rng);

}  // namespace inquest::casefile
