#pragma once

// The count deals the open cards one at a time. Its state is a state of the envelope's automaton and one
// of each of two sides, which share the hands between them.
//
// Only states whose cards add up to the number dealt can occur. So for a layer and a number of cards in
// the envelope, the sides' states form a few dense rectangles, one for each way to split the other cards:
// together, a *slice*. Every state has a computed address, and counting needs no hashing.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "reason/deals/counting/side.hpp"

namespace inquest::deals {

// The slice of a layer, with so many of its cards in the envelope.
struct Slice {
    int layer = 0;
    int hidden = 0;

    Slice after_hand_takes() const { return {layer + 1, hidden}; }
    Slice after_envelope_takes() const { return {layer + 1, hidden + 1}; }
};

struct Plan {
    int cards = 0;
    // Set when it is plain, without counting, that no deal fits. The members below are then unset.
    bool impossible = false;
    // Sums and products that wrap on the way still end exact, so only the total has to fit.
    bool fits_64_bits = true;
    Residue residue;
    std::vector<Card> order;
    Automaton envelopes;
    Side rows;
    Side columns;
    // If the sides are merged, each way through the table stands for this many deals.
    Count factor = 1;
    // For each slice, where the rectangle for each number of cards in `rows` starts, and then its size.
    std::vector<std::int64_t> rectangles;
    // The counting table has a slice for each state of `envelopes`: where each starts, and then its size.
    std::vector<std::int64_t> slice_starts;

    int layers() const { return static_cast<int>(order.size()); }
    int open_categories() const { return static_cast<int>(residue.categories.size()); }
    std::int64_t states() const { return impossible ? 0 : slice_starts.back(); }
    std::int64_t size(Slice slice) const { return rectangle_starts(slice)[rows.room() + 1]; }
    const std::int64_t* rectangle_starts(Slice slice) const {
        return &rectangles[(slice.layer * (open_categories() + 1) + slice.hidden) * (rows.room() + 2)];
    }

    // Calls `visit(in_rows, in_columns)` for each way to split a slice's cards between the sides.
    template <class Visit>
    void for_each_split(Slice slice, Visit visit) const {
        const int in_hands = slice.layer - slice.hidden;
        const Reach down = rows.reach(slice.layer);
        const Reach across = columns.reach(slice.layer);
        const int most = std::min(down.most, in_hands - across.fewest);
        for (int in_rows = std::max(down.fewest, in_hands - across.most); in_rows <= most; ++in_rows) {
            visit(in_rows, in_hands - in_rows);
        }
    }
};

Answer<Plan> make_plan(const Position& position, const Limits& limits);

// A smaller plan for questions about the envelope alone, as it cannot say which hand takes a card. The plan
// must have a deal. It comes back unchanged if its sides cannot be merged.
Plan merged(const Plan& plan);

}  // namespace inquest::deals
