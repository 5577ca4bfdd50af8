#pragma once

#include "solver/repairs.hpp"

namespace inquest::solver {

// What may have been meant by an entry, if one tap went astray. None is checked against the other entries.
std::vector<TurnRepair> slips_of(const Notes& notes, deals::EntryIndex entry);

}  // namespace inquest::solver
