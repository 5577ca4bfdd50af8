#pragma once

#include "games/tangle/state.hpp"

namespace inquest::tangle {

// What each seat's suspect can still be, on all that the viewer has seen, as in View::notebook.
BySeat notebook_of(const State& state, Viewer viewer);

}  // namespace inquest::tangle
