#include "reason/deals/counting/side.hpp"

#include <algorithm>
#include <numeric>

namespace inquest::deals {

// Blocks are filled from the last layer back, when it is known which of the next states lead to the end.
// That is too random to predict, so each move is written whatever happens, and kept only if it is live.
Side::Side(const Automaton& automaton, int room)
    : room_(room),
      blocks_((automaton.layer_starts.size() - 1) * (room + 2)),
      skips_(automaton.states() + 1),
      takes_(automaton.states() * automaton.owners.size() + 1) {
    const int last_layer = static_cast<int>(automaton.layer_starts.size()) - 2;
    std::vector<int> storage(automaton.states() + 1, no_state);
    // Each live state's place in its block. `no_state` indexes the one before, and has no place.
    int* const places = storage.data() + 1;
    const int moves = automaton.moves();
    int skips = 0;
    int takes = 0;
    const Block* open = nullptr;
    int layer = last_layer;
    for (const int state : by_block(automaton)) {
        while (state < automaton.layer_starts[layer]) --layer;
        Block& block = blocks_[index(layer, automaton.taken[state])];
        block.first_skip = &block == open ? block.first_skip : skips;
        block.first_take = &block == open ? block.first_take : takes;
        open = &block;

        const int moves_before = skips + takes;
        int move = state * moves;
        skips_[skips] = {block.states, places[automaton.next[move]], 0, automaton.ways_of(move)};
        skips += skips_[skips].to != no_state ? 1 : 0;
        for (const Owner owner : automaton.owners) {
            ++move;
            takes_[takes] = {block.states, places[automaton.next[move]], owner, automaton.ways_of(move)};
            takes += takes_[takes].to != no_state ? 1 : 0;
        }
        const bool live = skips + takes > moves_before || layer == last_layer;
        places[state] = live ? block.states : no_state;
        block.states += live ? 1 : 0;
        block.end_skip = skips;
        block.end_take = takes;
        Reach& reach = reaches_[layer];
        reach.fewest = live ? automaton.taken[state] : reach.fewest;
        reach.most = std::max(reach.most, live ? automaton.taken[state] : -1);
    }
}

// A counting sort of the states, from the last block to the first.
std::vector<int> Side::by_block(const Automaton& automaton) const {
    std::vector<int> block_of(automaton.states());
    std::vector<int> ends(blocks_.size());
    for (int layer = 0; layer + 1 < std::ssize(automaton.layer_starts); ++layer) {
        for (int state = automaton.layer_starts[layer]; state < automaton.layer_starts[layer + 1]; ++state) {
            block_of[state] = index(layer, automaton.taken[state]);
            ++ends[block_of[state]];
        }
    }
    std::partial_sum(ends.rbegin(), ends.rend(), ends.rbegin());
    std::vector<int> sorted(automaton.states());
    for (int state = 0; state < automaton.states(); ++state) sorted[--ends[block_of[state]]] = state;
    return sorted;
}

}  // namespace inquest::deals
