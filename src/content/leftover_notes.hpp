#pragma once

#include "core/work.hpp"

namespace inquest::content {

// A warning for each line of a work's text on which its writer has left a TODO or the like.
std::vector<Problem> leftover_notes(const Work& work);

}  // namespace inquest::content
