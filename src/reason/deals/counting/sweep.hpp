#pragma once

// The inner loops of every pass: visiting the moves from one slice to the next.

#include "core/cancellation.hpp"
#include "reason/deals/counting/plan.hpp"

namespace inquest::deals {

// A *run* is the moves of a slice in which one side makes a given move and the other makes any of its skips.
struct Run {
    Owner owner = 0;
    std::span<const Move> skips;
    std::int64_t from_start = 0;
    std::int64_t from_stride = 0;
    std::int64_t to_start = 0;
    std::int64_t to_stride = 0;

    std::int64_t from(const Move& skip) const { return from_start + skip.from * from_stride; }
    std::int64_t to(const Move& skip) const { return to_start + skip.to * to_stride; }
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
                visit(Run{take.owner, plan.columns.skips(columns), from[in_rows] + take.from * width, 1,
                          to[in_rows + 1] + take.to * width_after_skip, 1});
            }
            for (const Move& take : plan.columns.takes(columns)) {
                visit(Run{take.owner, plan.rows.skips(rows), from[in_rows] + take.from, width,
                          to[in_rows] + take.to, width_after_take});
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
                visit(Run{envelope, plan.columns.skips(columns), from[in_rows] + skip.from * width, 1,
                          to[in_rows] + skip.to * width_after, 1});
            }
        });
    }
};

// Adds the ways to reach each state of `slice` to the states that it leads to.
template <class Taker, class Number>
void push(const Plan& plan, Slice slice, const Number* here, Number* after) {
    throw_if_cancelled();
    Taker::for_each_run(plan, slice, [=](const Run run) {
        for (const Move& skip : run.skips) after[run.to(skip)] += here[run.from(skip)];
    });
}

// Adds to each state of `slice` the ways to finish from the states that it leads to.
template <class Taker, class Number>
void pull(const Plan& plan, Slice slice, Number* here, const Number* after) {
    throw_if_cancelled();
    Taker::for_each_run(plan, slice, [=](const Run run) {
        for (const Move& skip : run.skips) here[run.from(skip)] += after[run.to(skip)];
    });
}

}  // namespace inquest::deals
