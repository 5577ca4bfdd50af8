#pragma once

#include <chrono>

#include "content/library.hpp"

namespace inquest::solver {

// Manor's `DailyPuzzle`.
Refusable<Json> daily_puzzle(const content::Library& library, std::chrono::sys_days day);

}  // namespace inquest::solver
