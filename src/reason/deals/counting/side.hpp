#pragma once

#include <span>
#include <vector>

#include "reason/deals/counting/automaton.hpp"

namespace inquest::deals {

// From a state of one block to a state of another, each by its place in its block.
struct Move {
    int from = 0;
    int to = 0;
    Owner owner = 0;
    // In a merged automaton the owner means nothing, and a move may stand for several.
    std::uint32_t ways = 1;
};

// The states of a layer in which the owners have taken the same number of cards, and the moves out of
// them, in order of `from`.
struct Block {
    int states = 0;
    int first_skip = 0;
    int end_skip = 0;
    int first_take = 0;
    int end_take = 0;
};

struct Reach {
    int fewest = max_cards;
    int most = -1;
};

// The automaton of about half of the hands, without its dead ends, laid out in blocks.
class Side {
public:
    Side() = default;
    Side(const Automaton& automaton, int room);

    // How many cards these hands take in all.
    int room() const { return room_; }

    // The fewest and the most cards that they can have taken by a layer.
    Reach reach(int layer) const { return reaches_[layer]; }

    const Block& block(int layer, int taken) const { return blocks_[index(layer, taken)]; }
    std::span<const Move> skips(const Block& block) const {
        return {skips_.data() + block.first_skip, skips_.data() + block.end_skip};
    }
    std::span<const Move> takes(const Block& block) const {
        return {takes_.data() + block.first_take, takes_.data() + block.end_take};
    }

private:
    // Each layer ends with an empty block, so that one more card than there is room for needs no check.
    int index(int layer, int taken) const { return layer * (room_ + 2) + taken; }
    std::vector<int> by_block(const Automaton& automaton) const;

    int room_ = 0;
    std::array<Reach, max_cards + 1> reaches_;
    std::vector<Block> blocks_;
    std::vector<Move> skips_;
    std::vector<Move> takes_;
};

}  // namespace inquest::deals
