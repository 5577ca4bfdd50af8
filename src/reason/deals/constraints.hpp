#pragma once

// A position as the algorithms see it. Internal to this library.

#include <span>
#include <vector>

#include "reason/deals/position.hpp"

namespace inquest::deals {

// `owner` holds exactly `size` of `cards`: a hand, a pile on the table, or one category's place in the
// envelope.
struct Slot {
    Owner owner = 0;
    CardSet cards;
    int size = 0;
};

// A player holds at least one of `cards`; the envelope lacks at least one.
struct Clause {
    Owner owner = 0;
    CardSet cards;
    EntryIndex entry = 0;

    // `held` is all that the owner has.
    bool is_met_by(CardSet held) const {
        return owner == envelope ? !held.includes(cards) : held.meets(cards);
    }
};

struct Constraints {
    CardSet cards;
    std::vector<Slot> slots;
    std::vector<Clause> clauses;
    // The cards that each owner may hold. A card that only one owner may hold is placed.
    Holdings may;
};

// The position must be valid.
Constraints constraints_of(const Position& position);
Constraints constraints_of(const Position& position, std::span<const EntryIndex> only);

// Takes `cards` from everyone but `owner`.
void place(Holdings& may, Owner owner, CardSet cards);

// The cards that exactly one owner may hold.
CardSet placed_cards(const Holdings& may);

// Narrows `may` by full hands, last candidates and last options. False if that shows that no deal fits.
bool propagate(const Constraints& constraints, Holdings& may);

}  // namespace inquest::deals
