#pragma once

// Reports and explanations for a terminal.

#include <string>

#include "solver/report.hpp"

namespace inquest::solver {

enum class Ink { plain, coloured };

// The number of deals, and a grid of cards by owners.
std::string grid_text(const Notes& notes, const deals::Odds& odds, Ink ink);

// The likeliest solutions, to follow the grid.
std::string solutions_text(const Notes& notes, const Report& report, Ink ink);

std::string advice_text(const Notes& notes, deals::CardSet guess, Ink ink);

std::string explanation_text(const deals::Explanation& explanation, Ink ink);

}  // namespace inquest::solver
