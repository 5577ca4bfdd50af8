#include "reason/deals/counting/side.hpp"

#include <utility>

namespace inquest::deals {
namespace {

bool is_live(const std::vector<int>& places, int state) {
    return state != no_state && places[state] != no_state;
}

}  // namespace

Side::Side(const Automaton& automaton, int room)
    : room_(room), blocks_((automaton.layer_starts.size() - 1) * (room + 2)) {
    const std::vector<int> places = place_states(automaton);

    // The ends hold counts so far. Each now starts at its range's beginning, and moves on as that fills.
    int moves = 0;
    for (Block& block : blocks_) {
        block.first_skip = moves;
        moves += std::exchange(block.end_skip, moves);
        block.first_take = moves;
        moves += std::exchange(block.end_take, moves);
    }
    moves_.resize(moves);

    for (int layer = 0; layer + 2 < std::ssize(automaton.layer_starts); ++layer) {
        for (int state = automaton.layer_starts[layer]; state < automaton.layer_starts[layer + 1]; ++state) {
            Block& block = blocks_[index(layer, automaton.taken[state])];
            const int* next = &automaton.next[state * automaton.moves()];
            if (is_live(places, *next)) moves_[block.end_skip++] = {places[state], places[*next]};
            for (const Owner owner : automaton.owners) {
                if (is_live(places, *++next))
                    moves_[block.end_take++] = {places[state], places[*next], owner};
            }
        }
    }
}

// Gives each state that leads to the end a place in its block, and counts each block's moves.
std::vector<int> Side::place_states(const Automaton& automaton) {
    std::vector<int> places(automaton.states(), no_state);
    const int last_layer = static_cast<int>(automaton.layer_starts.size()) - 2;
    const int owners = automaton.owners.size();
    for (int layer = last_layer; layer >= 0; --layer) {
        for (int state = automaton.layer_starts[layer]; state < automaton.layer_starts[layer + 1]; ++state) {
            const int skips = is_live(places, automaton.skip(state)) ? 1 : 0;
            int takes = 0;
            for (int nth = 0; nth < owners; ++nth)
                takes += is_live(places, automaton.take(state, nth)) ? 1 : 0;
            if (skips + takes == 0 && layer != last_layer) continue;
            Block& block = blocks_[index(layer, automaton.taken[state])];
            places[state] = block.states++;
            block.end_skip += skips;
            block.end_take += takes;
        }
    }
    return places;
}

}  // namespace inquest::deals
