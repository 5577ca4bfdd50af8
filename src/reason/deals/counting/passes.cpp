#include "reason/deals/counting/passes.hpp"

#include "core/cancellation.hpp"
#include "reason/deals/counting/sweep.hpp"

namespace inquest::deals {
namespace {

// Like `push`, and credits each owner with the deals in which it takes the card.
template <class Taker, class Number>
void push_and_credit(const Plan& plan, Slice slice, const Number* here, Number* after,
                     const Number* completions, std::array<Number, max_owners>& deals) {
    throw_if_cancelled();
    Taker::for_each_run(plan, slice, [=, &deals](const Run run) {
        const auto follow = [&](const Move& move) {
            const Number ways = here[run.from(move)];
            after[run.to(move)] += ways;
            return ways * completions[run.to(move)];
        };
        if (!run.taker) {
            for (const Move& move : run.moves) deals[move.owner] += follow(move);
            return;
        }
        Number through = 0;
        for (const Move& move : run.moves) through += follow(move);
        deals[*run.taker] += through;
    });
}

// One state of the table.
struct Cursor {
    Slice slice;
    int in_envelopes = 0;
    int in_rows = 0;
    int row = 0;
    int column = 0;

    int in_columns() const { return slice.layer - slice.hidden - in_rows; }
    std::int64_t address(const Plan& plan) const {
        const std::int64_t width = plan.columns.block(slice.layer, in_columns()).states;
        return plan.slice_starts[in_envelopes] + plan.rectangle_starts(slice)[in_rows] + row * width + column;
    }
};

auto moves_from(std::span<const Move> moves, int state) {
    return std::ranges::equal_range(moves, state, {}, &Move::from);
}

// Calls `visit(owner, cursor)` for each move from a state.
template <class Visit>
void for_each_move(const Plan& plan, const Cursor& at, Visit visit) {
    const Block& rows = plan.rows.block(at.slice.layer, at.in_rows);
    const Block& columns = plan.columns.block(at.slice.layer, at.in_columns());
    const auto row_skip = moves_from(plan.rows.skips(rows), at.row);
    const auto column_skip = moves_from(plan.columns.skips(columns), at.column);
    if (const int taken = plan.envelopes.take(at.in_envelopes);
        taken != no_state && row_skip && column_skip) {
        visit(envelope,
              {at.slice.after_envelope_takes(), taken, at.in_rows, row_skip[0].to, column_skip[0].to});
    }
    const int skipped = plan.envelopes.skip(at.in_envelopes);
    if (skipped == no_state) return;
    const Slice next = at.slice.after_hand_takes();
    if (column_skip) {
        for (const Move& take : moves_from(plan.rows.takes(rows), at.row)) {
            visit(take.owner, {next, skipped, at.in_rows + 1, take.to, column_skip[0].to});
        }
    }
    if (row_skip) {
        for (const Move& take : moves_from(plan.columns.takes(columns), at.column)) {
            visit(take.owner, {next, skipped, at.in_rows, row_skip[0].to, take.to});
        }
    }
}

}  // namespace

template <class Number>
std::vector<Number> Passes<Number>::completions(const Plan& plan) {
    const Automaton& envelopes = plan.envelopes;
    std::vector<Number> ways(plan.states());
    const auto slice_of = [&](int state) { return ways.data() + plan.slice_starts[state]; };
    ways.back() = 1;
    for (int layer = plan.layers() - 1; layer >= 0; --layer) {
        for (int state = envelopes.layer_starts[layer]; state < envelopes.layer_starts[layer + 1]; ++state) {
            const Slice slice{layer, envelopes.taken[state]};
            if (const int next = envelopes.skip(state); next != no_state) {
                pull<ToHands>(plan, slice, slice_of(state), slice_of(next));
            }
            if (const int next = envelopes.take(state); next != no_state) {
                pull<ToEnvelope>(plan, slice, slice_of(state), slice_of(next));
            }
        }
    }
    return ways;
}

template <class Number>
Odds Passes<Number>::odds(const Plan& plan) {
    Odds odds;
    odds.deals.resize(plan.cards);
    if (plan.impossible) return odds;
    const std::vector<Number> finishes = completions(plan);
    odds.total = finishes.front();
    for (Owner owner = 0; owner < max_owners; ++owner) {
        for (const Card card : plan.residue.placed[owner]) odds.deals[card][owner] = odds.total;
    }

    // The forward pass keeps only two layers.
    const Automaton& envelopes = plan.envelopes;
    const auto start_of = [&](int layer) { return plan.slice_starts[envelopes.layer_starts[layer]]; };
    std::int64_t widest = 1;
    for (int layer = 0; layer < plan.layers(); ++layer)
        widest = std::max(widest, start_of(layer + 1) - start_of(layer));
    std::vector<Number> two_layers(2 * widest);
    Number* here = two_layers.data();
    Number* after = here + widest;
    *here = 1;
    for (int layer = 0; layer < plan.layers(); ++layer, std::swap(here, after)) {
        std::fill_n(after, start_of(layer + 2) - start_of(layer + 1), 0);
        std::array<Number, max_owners> deals{};
        for (int state = envelopes.layer_starts[layer]; state < envelopes.layer_starts[layer + 1]; ++state) {
            const auto follow = [&]<class Taker>(Taker, int next) {
                if (next == no_state) return;
                push_and_credit<Taker>(plan, {layer, envelopes.taken[state]},
                                       here + (plan.slice_starts[state] - start_of(layer)),
                                       after + (plan.slice_starts[next] - start_of(layer + 1)),
                                       finishes.data() + plan.slice_starts[next], deals);
            };
            follow(ToHands{}, envelopes.skip(state));
            follow(ToEnvelope{}, envelopes.take(state));
        }
        std::ranges::copy(deals, odds.deals[plan.order[layer]].begin());
    }
    return odds;
}

template <class Number>
Holdings Passes<Number>::deal(const Plan& plan, const std::vector<Number>& completions, Number rank) {
    Holdings deal = plan.residue.placed;
    Cursor at;
    for (const Card card : plan.order) {
        std::optional<Cursor> chosen;
        for_each_move(plan, at, [&](Owner owner, const Cursor& next) {
            if (chosen) return;
            if (const Number ways = completions[next.address(plan)]; rank >= ways) {
                rank -= ways;
                return;
            }
            chosen = next;
            deal[owner].insert(card);
        });
        at = chosen.value();
    }
    return deal;
}

template struct Passes<std::uint64_t>;
template struct Passes<Count>;

}  // namespace inquest::deals
