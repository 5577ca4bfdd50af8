#pragma once

#include <string>

#include "solver/notes.hpp"

namespace inquest::solver {

// A notes file that reads back as the same notes. It lists the cards, even if they came from a card set.
std::string write_notes(const Notes& notes);

}  // namespace inquest::solver
