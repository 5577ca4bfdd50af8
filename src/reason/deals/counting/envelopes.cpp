// Envelopes that begin with the same cards share a forward pass, and those that end with the same card
// share a backward one; an envelope's weight is the dot product of the two where they meet.

#include "reason/deals/counting/envelopes.hpp"

#include <fmt/format.h>

#include <numeric>

#include "reason/deals/counting/passes.hpp"
#include "reason/deals/counting/stand_ins.hpp"
#include "reason/deals/counting/sweep.hpp"

namespace inquest::deals {
namespace {

// Layers of last cards whose backward passes are kept in memory together. Each batch repeats the forward
// ones.
struct Batch {
    int first = 0;
    int end = 0;
};

std::vector<Batch> batches_of(const Plan& plan, const StandIns& stand_ins, std::int64_t most_states) {
    std::vector<Batch> batches(1);
    std::int64_t one_pass = 0;
    std::int64_t stored = 0;
    for (int layer = 0; layer < plan.layers(); ++layer) {
        one_pass += plan.size({layer, plan.open_categories() - 1});
        if (stand_ins[plan.order[layer]].empty()) continue;
        if (stored > 0 && stored + one_pass > most_states) {
            batches.push_back({layer});
            stored = 0;
        }
        stored += one_pass;
        batches.back().end = layer + 1;
    }
    return batches;
}

struct Effort {
    double envelopes = 0;
    double steps = 0;
};

// Follows the paths through the envelope's automaton in bulk.
Effort effort_of(const Plan& plan, const StandIns& stand_ins, const std::vector<Batch>& batches) {
    const Automaton& automaton = plan.envelopes;
    const int all_but_one = plan.open_categories() - 1;
    struct Paths {
        double all = 0;
        double tried = 0;
        // The lengths of the dot products that the tried ones will need.
        double products = 0;
    };
    std::vector<Paths> paths(automaton.states());
    const auto add = [&](int state, const Paths& more) {
        if (state == no_state) return;
        paths[state] = {paths[state].all + more.all, paths[state].tried + more.tried,
                        paths[state].products + more.products};
    };
    paths.front() = {1, 1};
    double steps = 0;
    for (int layer = 0; layer < plan.layers(); ++layer) {
        const auto repeats = std::ranges::count_if(batches, [&](Batch batch) { return batch.end > layer; });
        const double tried = stand_ins[plan.order[layer]].empty() ? 0 : 1;
        for (int state = automaton.layer_starts[layer]; state < automaton.layer_starts[layer + 1]; ++state) {
            const Slice slice{layer, automaton.taken[state]};
            Paths here = paths[state];
            add(automaton.skip(state), here);
            if (slice.hidden < all_but_one) {
                steps += here.tried * static_cast<double>(repeats * plan.size(slice));
                here.products = here.tried * static_cast<double>(plan.size(slice.after_envelope_takes()));
            }
            add(automaton.take(state), {here.all, here.tried * tried, here.products * tried});
        }
    }
    constexpr double products_a_step = 8;
    return {paths.back().all, steps + paths.back().products / products_a_step};
}

template <class Number>
class Weigher {
public:
    Weigher(const Plan& plan, const StandIns& stand_ins)
        : plan_(plan),
          stand_ins_(stand_ins),
          all_but_one_(plan.open_categories() - 1),
          scratch_(all_but_one_ + 1) {}

    std::vector<WeightedEnvelope> weigh(const std::vector<Batch>& batches) && {
        for (const Batch batch : batches) {
            batch_ = batch;
            prepare_endings();
            scratch_[0].here = {1};
            walk({}, 0, {});
        }
        return std::move(found_);
    }

private:
    using Ways = std::vector<Number>;
    struct Scratch {
        Ways here;
        Ways after;
    };

    bool is_tried(int layer) const { return !stand_ins_[plan_.order[layer]].empty(); }

    bool is_ending(int layer) const { return layer >= batch_.first && layer < batch_.end && is_tried(layer); }

    void prepare_endings() {
        endings_.assign(plan_.layers(), {});
        Ways full{1};
        for (int last = plan_.layers() - 1; last >= all_but_one_; --last) {
            if (is_ending(last)) {
                std::vector<Ways>& ending = endings_[last];
                ending.resize(last + 1);
                ending[last] = pulled<ToEnvelope>({last, all_but_one_}, full);
                for (int layer = last - 1; layer >= all_but_one_; --layer) {
                    ending[layer] = pulled<ToHands>({layer, all_but_one_}, ending[layer + 1]);
                }
            }
            full = pulled<ToHands>({last, all_but_one_ + 1}, full);
        }
    }

    template <class Taker>
    Ways pulled(Slice slice, const Ways& after) const {
        Ways here(plan_.size(slice));
        pull<Taker>(plan_, slice, here.data(), after.data());
        return here;
    }

    // Goes on from the ways in `scratch_[slice.hidden].here`, which are those with `chosen` in the envelope.
    void walk(Slice slice, int state, CardSet chosen) {
        if (slice.hidden == all_but_one_) return finish(slice.layer, state, chosen);
        auto& [here, after] = scratch_[slice.hidden];
        while (true) {
            if (const int next = plan_.envelopes.take(state); next != no_state && is_tried(slice.layer)) {
                Ways& taken = scratch_[slice.hidden + 1].here;
                taken.assign(plan_.size(slice.after_envelope_takes()), 0);
                push<ToEnvelope>(plan_, slice, here.data(), taken.data());
                walk(slice.after_envelope_takes(), next, chosen.with(plan_.order[slice.layer]));
            }
            state = plan_.envelopes.skip(state);
            if (state == no_state || slice.layer + 1 >= batch_.end) return;
            after.assign(plan_.size(slice.after_hand_takes()), 0);
            push<ToHands>(plan_, slice, here.data(), after.data());
            std::swap(here, after);
            slice = slice.after_hand_takes();
        }
    }

    void finish(int layer, int state, CardSet chosen) {
        const Ways& here = scratch_[all_but_one_].here;
        for (int last = layer; state != no_state; state = plan_.envelopes.skip(state), ++last) {
            if (plan_.envelopes.take(state) == no_state || !is_ending(last)) continue;
            const Number deals =
                std::inner_product(here.begin(), here.end(), endings_[last][layer].begin(), Number{0});
            if (deals != 0) record(chosen.with(plan_.order[last]), plan_.residue.placed[envelope], deals);
        }
    }

    void record(CardSet tried, CardSet cards, Number deals) {
        if (tried.empty()) return found_.push_back({cards, deals});
        for (const Card card : stand_ins_[tried.front()])
            record(tried.without(tried.front()), cards.with(card), deals);
    }

    const Plan& plan_;
    const StandIns& stand_ins_;
    int all_but_one_;
    Batch batch_;
    // `endings_[last][layer]`: the ways to finish from that layer if the envelope takes only the card at
    // `last`.
    std::vector<std::vector<Ways>> endings_;
    // For each number of cards in the envelope.
    std::vector<Scratch> scratch_;
    std::vector<WeightedEnvelope> found_;
};

tl::unexpected<Refusal> too_many(double needed, const char* things, std::int64_t limit) {
    return tl::unexpected(Refusal{
        Refusal::Kind::too_large,
        fmt::format("weighing the solutions takes {:.0f} {}, and the limit is {}", needed, things, limit)});
}

}  // namespace

Answer<std::vector<WeightedEnvelope>> weigh_envelopes(const Plan& plan, const Limits& limits) {
    std::vector<WeightedEnvelope> found;
    if (plan.impossible) return found;
    if (plan.open_categories() == 0) {
        const Count total = plan.fits_64_bits ? Passes<std::uint64_t>::completions(plan).front()
                                              : Passes<Count>::completions(plan).front();
        if (total != 0) found.push_back({plan.residue.placed[envelope], total});
        return found;
    }

    const StandIns stand_ins = stand_ins_of(plan);
    const std::vector<Batch> batches = batches_of(plan, stand_ins, limits.states);
    const Effort effort = effort_of(plan, stand_ins, batches);
    if (effort.envelopes > static_cast<double>(limits.envelopes))
        return too_many(effort.envelopes, "envelopes", limits.envelopes);
    if (effort.steps > static_cast<double>(limits.envelope_states))
        return too_many(effort.steps, "steps", limits.envelope_states);
    return plan.fits_64_bits ? Weigher<std::uint64_t>(plan, stand_ins).weigh(batches)
                             : Weigher<Count>(plan, stand_ins).weigh(batches);
}

}  // namespace inquest::deals
