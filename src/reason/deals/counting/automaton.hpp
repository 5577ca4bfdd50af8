#pragma once

#include <optional>
#include <span>
#include <vector>

#include "reason/deals/counter.hpp"
#include "reason/deals/counting/residue.hpp"

namespace inquest::deals {

inline constexpr int no_state = -1;
inline constexpr int max_automaton_states = 1'000'000;

// The legal holdings of some owners, as paths through layers of states. The card at place `n` of the
// dealing order leads from layer `n` to the next: one of the owners takes it, or they all skip it.
struct Automaton {
    OwnerSet owners;
    // States are numbered layer by layer; this has each layer's first, and then the number of states.
    std::vector<int> layer_starts;
    // For each state, where skipping leads, and then where each owner's taking does.
    std::vector<int> next;
    // For each state, how many cards the owners have taken.
    std::vector<int> taken;
    // Once states are merged, a path stands for `factor` holdings times the `ways` of each of its moves.
    // These are laid out as `next` is. Until then there are none.
    std::vector<std::uint32_t> ways;
    Count factor = 1;

    int moves() const { return owners.size() + 1; }
    int states() const { return static_cast<int>(taken.size()); }
    std::uint32_t ways_of(int move) const { return ways.empty() ? 1 : ways[move]; }
    int skip(int state) const { return next[state * moves()]; }
    int take(int state, int nth_owner = 0) const { return next[state * moves() + 1 + nth_owner]; }
};

// Each of these gives none if it would be too large to build. One with no states has no legal holding.

// The smallest automaton of one hand, or of the envelope.
std::optional<Automaton> hand_automaton(const Residue& residue, std::span<const Card> order,
                                        const Slot& hand);
std::optional<Automaton> envelope_automaton(const Residue& residue, std::span<const Card> order);

// That of no owners at all, which skips every card.
Automaton empty_automaton(std::span<const Card> order);

// That of `group` and one more hand, whose owner must come after theirs unless they are merged. Some states
// may be dead ends.
std::optional<Automaton> joined(const Residue& residue, std::span<const Card> order, const Automaton& group,
                                const Automaton& hand);

// Forgets which owner takes each card, and makes one state of those whose futures differ only by a factor.
// Hands with nothing left to tell them apart then count as one large hand. None if a factor is too large.
std::optional<Automaton> merged(const Automaton& automaton);

}  // namespace inquest::deals
