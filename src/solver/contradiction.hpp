#pragma once

#include "solver/read.hpp"
#include "solver/repairs.hpp"

namespace inquest::solver {

// That no deal fits, then each entry of the conflict at its place in the file, and then what would mend it.
Problems contradiction_problems(const Notes& notes, const std::vector<deals::EntryIndex>& conflict,
                                const Repairs& repairs);

}  // namespace inquest::solver
