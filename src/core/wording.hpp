#pragma once

// What every game says in the same words.

#include <span>

#include "core/refusal.hpp"

namespace inquest {

// "A", "A and B", "A, B and C", or "nothing".
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

// "The level must be from 1 to 4, not 5."
Refusable<> check_range(std::string_view what, int value, int least, int most);

// "You cannot roll now. Move your piece."
tl::unexpected<Refusal> cannot_now(std::string_view attempt, std::string_view instead);

tl::unexpected<Refusal> hints_are_off();

}  // namespace inquest
