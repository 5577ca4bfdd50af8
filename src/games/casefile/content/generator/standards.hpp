#pragma once

#include "games/casefile/case.hpp"

namespace inquest::casefile::generator {

// What a generated case must meet beyond the check. Each main answer takes three citations or more, and has a
// second route past any one paper.
Refusable<> check_standards(const Case& file);

}  // namespace inquest::casefile::generator
