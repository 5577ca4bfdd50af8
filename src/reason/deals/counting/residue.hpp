#pragma once

#include <optional>
#include <vector>

#include "reason/deals/constraints.hpp"

namespace inquest::deals {

// What is left to count once propagation has placed all that it can.
struct Residue {
    Holdings placed;
    CardSet open;
    // Of the open cards.
    Holdings may;
    // Those with room left: `cards` are the candidates and `size` is the room.
    std::vector<Slot> hands;
    // The candidates in each category that is still undecided.
    std::vector<CardSet> categories;
    // Over candidates only, and without those that are met or that another implies.
    std::vector<Clause> clauses;
};

// None if propagation shows that no deal fits.
std::optional<Residue> residue_of(const Position& position);

// At least the number of deals.
double most_deals(const Residue& residue);

// Whether swapping the two cards turns every deal into another.
bool interchangeable(const Residue& residue, Card a, Card b);

}  // namespace inquest::deals
