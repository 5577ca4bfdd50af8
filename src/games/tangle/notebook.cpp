#include "games/tangle/notebook.hpp"

#include <bit>

namespace inquest::tangle {
namespace {

// No card is held twice: when some players have only as many candidates as there are of them, nobody else
// holds one of those. By Hall's theorem, each candidate that remains is part of a deal that fits.
void rule_out_taken(BySeat& notebook, unsigned unknown_seats) {
    const BySeat before = notebook;
    unsigned narrow = 0;
    for (Seat seat = 0; seat < most_players; ++seat) {
        if (before[seat].size() < most_players) narrow |= unknown_seats & 1U << seat;
    }
    for (unsigned group = narrow; group != 0; group = (group - 1) & narrow) {
        Cards taken;
        for (Seat seat = 0; seat < most_players; ++seat) {
            if ((group >> seat & 1) != 0) taken |= before[seat];
        }
        if (taken.size() != std::popcount(group)) continue;
        for (Seat seat = 0; seat < most_players; ++seat) {
            if (((unknown_seats & ~group) >> seat & 1) != 0) notebook[seat] -= taken;
        }
    }
}

}  // namespace

BySeat notebook_of(const State& state, Viewer viewer) {
    const Evidence& evidence = state.evidence;
    BySeat notebook;
    unsigned unknown_seats = 0;
    for (Seat seat = 0; seat < state.table.seats; ++seat) {
        notebook[seat] = evidence.in_public[seat] - evidence.seen;
        if (viewer == seat) continue;
        unknown_seats |= 1U << seat;
        if (!viewer) continue;
        notebook[seat] &= evidence.answered[*viewer][seat];
        notebook[seat].remove(state.suspects[*viewer]);
    }
    rule_out_taken(notebook, unknown_seats);
    return notebook;
}

}  // namespace inquest::tangle
