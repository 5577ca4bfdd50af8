#pragma once

#include "games/tangle/bots/prospects.hpp"

namespace inquest::tangle {

// The modifications to make in the rest of this turn, and their worth less what they give away.
struct Plan {
    boost::container::static_vector<Modification, most_changes> steps;
    double worth = 0;
    // A chain would reach a card that is yet to be seen, so the rest of the turn must wait for it.
    bool blind = false;
};

// A beam search over the cards that the chains touch.
Plan steer(const Knowledge& knowledge, Taste taste, Rng& rng);

Taste taste_of_best(const Table& table);
Action play_to_taste(const Knowledge& knowledge, Taste taste, Rng& rng);

}  // namespace inquest::tangle
