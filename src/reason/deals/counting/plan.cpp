#include "reason/deals/counting/plan.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "reason/deals/counting/order.hpp"

namespace inquest::deals {
namespace {

// Just under 2^64 and 2^128, to allow for rounding in the bound.
constexpr double most_in_64_bits = 1.8e19;
constexpr double most_in_128_bits = 3.4e38;

tl::unexpected<Refusal> too_large(std::string message) {
    return tl::unexpected(Refusal{Refusal::Kind::too_large, std::move(message)});
}

tl::unexpected<Refusal> too_tangled() {
    return too_large("too many unseen cards or wrong accusations are still open to count the deals exactly");
}

// Shares the hands between two sides so that these have about as many states as each other.
OwnerSet owners_in_rows(const std::vector<Automaton>& hands, int layers) {
    std::array<const Automaton*, max_owners> storage{};
    const std::span largest_first(storage.data(), hands.size());
    std::ranges::transform(hands, largest_first.begin(), [](const Automaton& hand) { return &hand; });
    std::ranges::sort(largest_first, std::greater{},
                      [](const Automaton* hand) { return std::pair(hand->states(), hand->owners); });
    OwnerSet in_rows;
    double rows = 1;
    double columns = 1;
    for (const Automaton* hand : largest_first) {
        const double width = hand->states() / (layers + 1.0);
        if (rows < columns) {
            in_rows |= hand->owners;
            rows *= width;
        } else {
            columns *= width;
        }
    }
    return in_rows;
}

std::optional<Side> side_of(const Plan& plan, std::vector<Automaton>& hands, OwnerSet owners) {
    std::optional<Automaton> group;
    int room = 0;
    for (std::size_t index = 0; index < hands.size(); ++index) {
        const Slot& hand = plan.residue.hands[index];
        if (!owners.contains(hand.owner)) continue;
        room += hand.size;
        group = group ? joined(plan.residue, plan.order, *group, hands[index]) : std::move(hands[index]);
        if (!group) return std::nullopt;
    }
    if (!group) group = empty_automaton(plan.order);
    return Side(*group, room);
}

// Hands can merge from the last card on which they differ, so those that agree the longest stand together.
std::vector<Slot> hands_by_last_cards(const Plan& plan) {
    std::vector<Slot> hands = plan.residue.hands;
    std::ranges::sort(hands, {}, [&](const Slot& hand) {
        CardSet layers;
        for (int layer = 0; layer < plan.layers(); ++layer) {
            if (hand.cards.contains(plan.order[layer])) layers.insert(layer);
        }
        return std::pair(layers, hand.owner);
    });
    return hands;
}

void lay_out(Plan& plan) {
    const int stride = plan.rows.room() + 2;
    plan.rectangles.resize((plan.layers() + 1) * (plan.open_categories() + 1) * stride);
    auto starts = plan.rectangles.begin();
    for (int layer = 0; layer <= plan.layers(); ++layer) {
        for (int hidden = 0; hidden <= plan.open_categories(); ++hidden, starts += stride) {
            plan.for_each_split({layer, hidden}, [&](int in_rows, int in_columns) {
                starts[in_rows + 1] = std::int64_t{plan.rows.block(layer, in_rows).states} *
                                      plan.columns.block(layer, in_columns).states;
            });
            std::partial_sum(starts, starts + stride, starts);
        }
    }

    const Automaton& envelopes = plan.envelopes;
    plan.slice_starts.reserve(envelopes.states() + 1);
    plan.slice_starts.push_back(0);
    for (int layer = 0; layer <= plan.layers(); ++layer) {
        for (int state = envelopes.layer_starts[layer]; state < envelopes.layer_starts[layer + 1]; ++state) {
            plan.slice_starts.push_back(plan.slice_starts.back() +
                                        plan.size({layer, envelopes.taken[state]}));
        }
    }
}

}  // namespace

Answer<Plan> make_plan(const Position& position, const Limits& limits) {
    const auto impossible = [&] { return Plan{.cards = position.cards(), .impossible = true}; };
    auto residue = residue_of(position);
    if (!residue) return impossible();
    const double most = most_deals(*residue);
    if (most > most_in_128_bits) {
        return too_large(
            fmt::format("there may be 10^{:.0f} deals, and the limit is 10^38", std::ceil(std::log10(most))));
    }

    Plan plan{
        .cards = position.cards(), .fits_64_bits = most < most_in_64_bits, .residue = std::move(*residue)};
    plan.order = dealing_order(plan.residue);
    auto envelopes = envelope_automaton(plan.residue, plan.order);
    if (!envelopes) return too_tangled();
    if (envelopes->states() == 0) return impossible();
    plan.envelopes = std::move(*envelopes);

    std::vector<Automaton> hands;
    hands.reserve(plan.residue.hands.size());
    for (const Slot& slot : plan.residue.hands) {
        auto hand = hand_automaton(plan.residue, plan.order, slot);
        if (!hand) return too_tangled();
        if (hand->states() == 0) return impossible();
        hands.push_back(std::move(*hand));
    }
    const OwnerSet in_rows = owners_in_rows(hands, plan.layers());
    auto rows = side_of(plan, hands, in_rows);
    if (!rows) return too_tangled();
    auto columns = side_of(plan, hands, position.owners() - in_rows);
    if (!columns) return too_tangled();
    plan.rows = std::move(*rows);
    plan.columns = std::move(*columns);

    lay_out(plan);
    if (plan.size({}) == 0) return impossible();
    if (plan.states() > limits.states) {
        return too_large(fmt::format("counting the deals exactly needs {} states, and the limit is {}",
                                     plan.states(), limits.states));
    }
    return plan;
}

// The sides grow from the two ends of the line of hands, the smaller first.
Plan merged(const Plan& plan) {
    const std::vector<Slot> hands = hands_by_last_cards(plan);
    Automaton rows = empty_automaton(plan.order);
    Automaton columns = rows;
    for (std::size_t first = 0, end = hands.size(); first < end;) {
        Automaton& side = rows.states() < columns.states() ? rows : columns;
        const Slot& slot = &side == &rows ? hands[first++] : hands[--end];
        const auto hand = hand_automaton(plan.residue, plan.order, slot);
        auto grown = hand ? joined(plan.residue, plan.order, side, *hand) : std::nullopt;
        if (grown) grown = merged(*grown);
        if (!grown) return plan;
        side = std::move(*grown);
    }
    Plan smaller{.cards = plan.cards,
                 .residue = plan.residue,
                 .order = plan.order,
                 .envelopes = plan.envelopes,
                 .rows = Side(rows, rows.taken.back()),
                 .columns = Side(columns, columns.taken.back()),
                 .factor = rows.factor * columns.factor};
    lay_out(smaller);
    return smaller.states() <= plan.states() ? smaller : plan;
}

}  // namespace inquest::deals
