#pragma once

// The inner loops of every pass: visiting the moves from one slice to the next.

#include "core/cancellation.hpp"
#include "reason/deals/counting/plan.hpp"

namespace inquest::deals {

// A *run* is the moves of a slice that leave one row by one of that row's moves, and so lie close in memory.
struct Run {
    // Who takes the card. None if each move of the columns says who.
    std::optional<Owner> taker;
    std::uint32_t row_ways = 1;
    std::span<const Move> moves;
    std::int64_t from_start = 0;
    std::int64_t to_start = 0;

    std::int64_t from(const Move& move) const { return from_start + move.from; }
    std::int64_t to(const Move& move) const { return to_start + move.to; }
    std::uint64_t ways(const Move& move) const { return std::uint64_t{row_ways} * move.ways; }
};

// The runs in which a hand takes the next card.
struct ToHands {
    template <class Visit>
    static void for_each_run(const Plan& plan, Slice slice, Visit visit) {
        const std::int64_t* from = plan.rectangle_starts(slice);
        const std::int64_t* to = plan.rectangle_starts(slice.after_hand_takes());
        plan.for_each_split(slice, [&](int in_rows, int in_columns) {
            const Block& rows = plan.rows.block(slice.layer, in_rows);
            const Block& columns = plan.columns.block(slice.layer, in_columns);
            const std::int64_t width = columns.states;
            const std::int64_t width_after_skip = plan.columns.block(slice.layer + 1, in_columns).states;
            const std::int64_t width_after_take = plan.columns.block(slice.layer + 1, in_columns + 1).states;
            for (const Move& take : plan.rows.takes(rows)) {
                visit(Run{take.owner, take.ways, plan.columns.skips(columns),
                          from[in_rows] + take.from * width, to[in_rows + 1] + take.to * width_after_skip});
            }
            for (const Move& skip : plan.rows.skips(rows)) {
                visit(Run{std::nullopt, skip.ways, plan.columns.takes(columns),
                          from[in_rows] + skip.from * width, to[in_rows] + skip.to * width_after_take});
            }
        });
    }
};

// The runs in which the envelope takes it, so that both sides skip.
struct ToEnvelope {
    template <class Visit>
    static void for_each_run(const Plan& plan, Slice slice, Visit visit) {
        const std::int64_t* from = plan.rectangle_starts(slice);
        const std::int64_t* to = plan.rectangle_starts(slice.after_envelope_takes());
        plan.for_each_split(slice, [&](int in_rows, int in_columns) {
            const Block& columns = plan.columns.block(slice.layer, in_columns);
            const std::int64_t width = columns.states;
            const std::int64_t width_after = plan.columns.block(slice.layer + 1, in_columns).states;
            for (const Move& skip : plan.rows.skips(plan.rows.block(slice.layer, in_rows))) {
                visit(Run{envelope, skip.ways, plan.columns.skips(columns), from[in_rows] + skip.from * width,
                          to[in_rows] + skip.to * width_after});
            }
        });
    }
};

// Adds the ways to reach each state of `slice` to the states that it leads to.
template <class Taker, class Number>
void push(const Plan& plan, Slice slice, const Number* here, Number* after) {
    throw_if_cancelled();
    Taker::for_each_run(plan, slice, [=](const Run run) {
        for (const Move& move : run.moves) after[run.to(move)] += here[run.from(move)];
    });
}

// Adds to each state of `slice` the ways to finish from the states that it leads to.
template <class Taker, class Number>
void pull(const Plan& plan, Slice slice, Number* here, const Number* after) {
    throw_if_cancelled();
    Taker::for_each_run(plan, slice, [=](const Run run) {
        for (const Move& move : run.moves) here[run.from(move)] += after[run.to(move)];
    });
}

}  // namespace inquest::deals
