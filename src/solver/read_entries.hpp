#pragma once

#include "content/field.hpp"
#include "solver/notes.hpp"

namespace inquest::solver {

// Stands for a hand size that could not be read.
inline constexpr int unknown_size = -1;

// Adds `me`, the hand, the face-up cards and the turns to notes that have their cards and players.
void read_entries(const content::Field& root, Notes& notes);

}  // namespace inquest::solver
