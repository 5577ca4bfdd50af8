#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/card_sets.hpp"
#include "solver/notes.hpp"

namespace inquest::solver {

using Problems = std::vector<Problem>;

// Reads a notes file in any common encoding, or gives all of its problems. `file` is only for messages.
// Whether the entries contradict each other is a matter for `solve`.
tl::expected<Notes, Problems> read_notes(const std::string& file, std::string_view bytes,
                                         const CardSets& card_sets);

}  // namespace inquest::solver
