#pragma once

// The passes over a plan whose moves may each stand for several. They serve any other plan too.

#include <vector>

#include "reason/deals/counting/sweep.hpp"

namespace inquest::deals {

template <class Taker, class Number>
void push_merged(const Plan& plan, Slice slice, const Number* here, Number* after) {
    throw_if_cancelled();
    Taker::for_each_run(plan, slice, [=](const Run run) {
        for (const Move& move : run.moves) after[run.to(move)] += here[run.from(move)] * run.ways(move);
    });
}

// Whether a state counts both the envelope's taking a card and its skipping it, or only the better.
enum class Choices { both, better };

// The backward pass, with the envelope taking only `cards`. Each number leaves out the plan's `factor`.
template <class Number>
std::vector<Number> merged_completions(const Plan& plan, CardSet cards, Choices choices) {
    const Automaton& envelopes = plan.envelopes;
    std::vector<Number> ways(plan.states());
    const auto slice_of = [&](int state) { return ways.data() + plan.slice_starts[state]; };
    ways.back() = 1;
    for (int layer = plan.layers() - 1; layer >= 0; --layer) {
        for (int state = envelopes.layer_starts[layer]; state < envelopes.layer_starts[layer + 1]; ++state) {
            throw_if_cancelled();
            const Slice slice{layer, envelopes.taken[state]};
            Number* here = slice_of(state);
            if (const int next = envelopes.skip(state); next != no_state) {
                ToHands::for_each_run(plan, slice, [here, after = slice_of(next)](const Run run) {
                    for (const Move& move : run.moves)
                        here[run.from(move)] += after[run.to(move)] * run.ways(move);
                });
            }
            const int next = envelopes.take(state);
            if (next == no_state || !cards.contains(plan.order[layer])) continue;
            ToEnvelope::for_each_run(plan, slice, [=, after = slice_of(next)](const Run run) {
                for (const Move& move : run.moves) {
                    Number& skipped = here[run.from(move)];
                    const Number taken = after[run.to(move)] * run.ways(move);
                    skipped = choices == Choices::both ? skipped + taken : std::max(skipped, taken);
                }
            });
        }
    }
    return ways;
}

}  // namespace inquest::deals
