#pragma once

#include "games/manor/coach/hint.hpp"
#include "games/manor/view.hpp"
#include "reason/advice/guesses.hpp"

namespace inquest::manor {

// A room and a guess for the viewer's seat, or that it is time to accuse. `possible` has the cards that each
// owner may hold. Without an adviser, as when there are too many deals to count, any card in doubt will do.
Suggestion suggest(const Scene& scene, const View& view, const deals::Holdings& possible,
                   const std::optional<advice::Adviser>& adviser);

}  // namespace inquest::manor
