#pragma once

// What a writer need not list, for a case that was read without a problem.

#include "games/casefile/case.hpp"

namespace inquest::casefile {

// Finds the papers that mention each word for a blank.
void derive_mentions(Case& file);

// Finds the lines of evidence for each question, and the papers that contradict each witness's claim.
void derive_from_logic(Case& file);

}  // namespace inquest::casefile
