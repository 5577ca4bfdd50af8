#pragma once

#include <array>

#include "reason/deals/counting/plan.hpp"

namespace inquest::deals {

// Of the envelope's cards that are interchangeable only one is tried, and the others copy its weights.
// For each card that is tried, these are the cards that it stands for, itself included. Empty for the others.
using StandIns = std::array<CardSet, max_cards>;

inline StandIns stand_ins_of(const Plan& plan) {
    StandIns stand_ins;
    CardSet left = plan.residue.may[envelope];
    for (const Card card : plan.order) {
        if (!left.contains(card)) continue;
        for (const Card other : left) {
            if (interchangeable(plan.residue, card, other)) stand_ins[card].insert(other);
        }
        left -= stand_ins[card];
    }
    return stand_ins;
}

}  // namespace inquest::deals
