#pragma once

// Dealing the cards with clauses ignored is bipartite matching. Internal to this library.

#include "reason/deals/constraints.hpp"

namespace inquest::deals {

// Indices into `Constraints::slots`.
using SlotSet = SmallSet<struct SlotTag>;

// Cards that can go only to `slots`, and are one more than those have room for (Hall's theorem).
struct Crowd {
    CardSet cards;
    SlotSet slots;
};

// A deal that fills every slot from what its owner may hold, or the reason why there is none.
tl::expected<Holdings, Crowd> match(const Constraints& constraints, const Holdings& may);

}  // namespace inquest::deals
