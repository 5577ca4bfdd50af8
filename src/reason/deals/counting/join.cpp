#include <algorithm>
#include <limits>

#include "core/cancellation.hpp"
#include "reason/deals/counting/automaton.hpp"

namespace inquest::deals {
namespace {

constexpr std::int64_t max_pairs_in_a_layer = 4'000'000;

CardSet open_to_others(const Residue& residue, OwnerSet owners) {
    CardSet cards;
    for (const Owner other : OwnerSet::below(max_owners) - owners) cards |= residue.may[other];
    return cards;
}

// Numbers pairs of states as they are first reached, through a table of all the pairs of one layer.
// Whether a pair is legal or new is too random to predict, so `number` does not branch on either.
class Pairs {
public:
    struct Pair {
        int in_group = 0;
        int in_hand = 0;
    };

    int size() const { return size_; }
    Pair operator[](int number) const { return pairs_[number]; }

    bool begin_layer(const Automaton& group, const Automaton& hand, int layer) {
        width_ = hand.layer_starts[layer + 1] - hand.layer_starts[layer];
        const std::int64_t cells = width_ * (group.layer_starts[layer + 1] - group.layer_starts[layer]);
        if (cells > max_pairs_in_a_layer) return false;
        origin_ = group.layer_starts[layer] * width_ + hand.layer_starts[layer] - 1;
        numbers_.assign(cells + 1, unnumbered);
        numbers_[0] = no_state;
        if (const auto most = size_ + cells + 1; most > std::ssize(pairs_)) pairs_.resize(2 * most);
        return true;
    }

    int number(int in_group, int in_hand) {
        const std::int64_t legal = (in_group | in_hand) >= 0 ? 1 : 0;
        int& number = numbers_[(in_group * width_ + in_hand - origin_) * legal];
        pairs_[size_] = {in_group, in_hand};
        number = std::min(number, size_);
        size_ += number == size_ ? 1 : 0;
        return number;
    }

private:
    static constexpr int unnumbered = std::numeric_limits<int>::max();

    std::vector<Pair> pairs_ = std::vector<Pair>(256);
    // The first stands for every illegal pair.
    std::vector<int> numbers_;
    std::int64_t width_ = 0;
    std::int64_t origin_ = 0;
    int size_ = 1;
};

}  // namespace

std::optional<Automaton> joined(const Residue& residue, std::span<const Card> order, const Automaton& group,
                                const Automaton& hand) {
    Automaton both{.owners = group.owners | hand.owners, .factor = group.factor};
    const CardSet skippable = open_to_others(residue, both.owners);
    const int moves = both.moves();
    both.layer_starts.reserve(order.size() + 2);
    both.layer_starts = {0, 1};
    both.next.reserve(std::min(4 * group.states(), max_automaton_states) * moves);
    Pairs pairs;
    for (int layer = 0; layer < std::ssize(order); ++layer) {
        throw_if_cancelled();
        const int first = both.layer_starts[layer];
        const int end = both.layer_starts[layer + 1];
        if (end > max_automaton_states || !pairs.begin_layer(group, hand, layer + 1)) return std::nullopt;
        both.next.resize(end * moves);
        const bool may_skip = skippable.contains(order[layer]);
        int* next = both.next.data() + first * moves;
        for (int state = first; state < end; ++state) {
            const auto [in_group, in_hand] = pairs[state];
            const int* group_next = &group.next[in_group * (moves - 1)];
            const int hand_skips = hand.next[2 * in_hand];
            *next++ = may_skip ? pairs.number(group_next[0], hand_skips) : no_state;
            for (int move = 1; move < moves - 1; ++move) *next++ = pairs.number(group_next[move], hand_skips);
            *next++ = pairs.number(group_next[0], hand.next[2 * in_hand + 1]);
        }
        both.layer_starts.push_back(pairs.size());
    }
    both.next.resize(pairs.size() * moves, no_state);
    both.taken.resize(pairs.size());
    for (int state = 0; state < pairs.size(); ++state) {
        both.taken[state] = group.taken[pairs[state].in_group] + hand.taken[pairs[state].in_hand];
    }
    if (group.ways.empty()) return both;
    both.ways.reserve(both.next.size());
    for (int state = 0; state < pairs.size(); ++state) {
        // When the hand takes a card, the group skips it.
        for (int move = 0; move < moves; ++move)
            both.ways.push_back(
                group.ways[pairs[state].in_group * (moves - 1) + (move < moves - 1 ? move : 0)]);
    }
    return both;
}

}  // namespace inquest::deals
