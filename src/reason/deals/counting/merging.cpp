#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>

#include "core/cancellation.hpp"
#include "reason/deals/counting/automaton.hpp"
#include "reason/deals/counting/numbering.hpp"

namespace inquest::deals {
namespace {

struct MergedMove {
    int to = no_state;
    std::uint64_t ways = 0;
};

// The skip and then the takes, which are in order and lead to different states.
using MergedMoves = std::array<MergedMove, max_owners + 1>;

// Works from the last layer back. Each state comes to be a multiple of a merged state, whose moves have no
// common factor.
class Merger {
public:
    explicit Merger(const Automaton& automaton)
        : automaton_(automaton), multiples_(automaton.states()), result_{.owners = automaton.owners} {}

    std::optional<Automaton> merge() && {
        const int last = static_cast<int>(automaton_.layer_starts.size()) - 2;
        result_.layer_starts.resize(last + 2);
        for (int layer = last; layer >= 0; --layer) {
            throw_if_cancelled();
            beginnings_ = {};
            numbers_.forget();
            for (int state = automaton_.layer_starts[layer]; state < automaton_.layer_starts[layer + 1];
                 ++state)
                add(state, layer == last);
            result_.layer_starts[layer] = result_.states();
        }
        if (overflowed_ || multiples_.front().to == no_state) return std::nullopt;
        result_.factor = automaton_.factor * multiples_.front().ways;
        turn_round();
        return std::move(result_);
    }

private:
    MergedMoves moves_of(int state) {
        MergedMoves moves;
        const std::span takes = std::span(moves).subspan(1, automaton_.moves() - 1);
        for (int move = 0; move < automaton_.moves(); ++move) {
            const int index = state * automaton_.moves() + move;
            if (automaton_.next[index] == no_state) continue;
            auto [to, ways] = multiples_[automaton_.next[index]];
            if (to == no_state) continue;
            overflowed_ |= __builtin_mul_overflow(ways, automaton_.ways_of(index), &ways);
            const auto same_or_unused = [to](MergedMove take) {
                return take.to == to || take.to == no_state;
            };
            MergedMove& sum = move == 0 ? moves[0] : *std::ranges::find_if(takes, same_or_unused);
            sum.to = to;
            overflowed_ |= __builtin_add_overflow(sum.ways, ways, &sum.ways);
        }
        std::ranges::sort(takes, std::greater{}, &MergedMove::to);
        return moves;
    }

    void add(int state, bool is_end) {
        MergedMoves all = moves_of(state);
        const std::span moves = std::span(all).first(automaton_.moves());
        std::uint64_t factor = is_end ? 1 : 0;
        for (const MergedMove& move : moves) factor = factor == 1 ? 1 : std::gcd(factor, move.ways);
        if (factor == 0) return;

        // A list of moves is numbered by its last move and the number of those before.
        int list = no_state;
        for (MergedMove& move : moves) {
            if (move.to == no_state && list != no_state) break;
            move.ways /= factor;
            overflowed_ |= move.ways > std::numeric_limits<std::uint32_t>::max();
            list = beginnings_.number(Key::of(list, move.ways << 32 | static_cast<std::uint32_t>(move.to)));
        }
        multiples_[state] = {numbers_.number(Key::of(list, 0)), factor};
        if (numbers_.size() == result_.states()) return;
        result_.taken.push_back(automaton_.taken[state]);
        for (const MergedMove& move : std::views::reverse(moves)) {
            result_.next.push_back(move.to);
            result_.ways.push_back(static_cast<std::uint32_t>(move.ways));
        }
    }

    // Everything has been written down backwards.
    void turn_round() {
        const int states = result_.states();
        std::ranges::reverse(result_.taken);
        std::ranges::reverse(result_.next);
        std::ranges::reverse(result_.ways);
        for (int& next : result_.next) next = next == no_state ? no_state : states - 1 - next;
        for (int& start : result_.layer_starts) start = states - start;
    }

    const Automaton& automaton_;
    // For each state, the merged one and how many times over. A dead end has none.
    std::vector<MergedMove> multiples_;
    Numbering beginnings_;
    Numbering numbers_;
    Automaton result_;
    bool overflowed_ = false;
};

}  // namespace

std::optional<Automaton> merged(const Automaton& automaton) { return Merger(automaton).merge(); }

}  // namespace inquest::deals
