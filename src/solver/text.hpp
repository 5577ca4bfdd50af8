#pragma once

// Reports and explanations for a terminal.

#include <string>

#include "solver/report.hpp"

namespace inquest::solver {

enum class Ink { plain, coloured };

// A grid of cards by owners, and the likeliest solutions.
std::string report_text(const Notes& notes, const Report& report, Ink ink);

std::string advice_text(const Notes& notes, deals::CardSet guess, Ink ink);

std::string explanation_text(const deals::Explanation& explanation, Ink ink);

}  // namespace inquest::solver
