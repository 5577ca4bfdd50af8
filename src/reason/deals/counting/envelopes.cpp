// Envelopes that begin with the same cards share a forward pass, and those that end with the same card
// share a backward one; an envelope's weight is the dot product of the two where they meet. Of cards that
// are interchangeable only one is tried, and the others copy its weights.

#include "reason/deals/counting/envelopes.hpp"

#include <fmt/format.h>

#include <numeric>

#include "reason/deals/counting/passes.hpp"
#include "reason/deals/counting/sweep.hpp"

namespace inquest::deals {
namespace {

// For each card that is tried, the cards that it stands for, itself included. Empty for the others.
using StandIns = std::array<CardSet, max_cards>;

StandIns stand_ins_of(const Plan& plan) {
    StandIns stand_ins;
    CardSet left = plan.residue.may[envelope];
    for (const Card card : plan.order) {
        if (!left.contains(card)) continue;
        for (const Card other : left) {
            if (interchangeable(plan.residue, card, other)) stand_ins[card].insert(other);
        }
        left -= stand_ins[card];
    }
    return stand_ins;
}

struct Effort {
    double envelopes = 0;
    double visited = 0;
    double stored = 0;
};

Effort effort_of(const Plan& plan, const StandIns& stand_ins) {
    const Automaton& automaton = plan.envelopes;
    const int all_but_one = plan.open_categories() - 1;
    struct Paths {
        double all = 0;
        double tried = 0;
    };
    std::vector<Paths> paths(automaton.states());
    paths.front() = {1, 1};
    Effort effort;
    double last_sheets = 0;
    for (int layer = 0; layer < plan.layers(); ++layer) {
        const bool tried = !stand_ins[plan.order[layer]].empty();
        last_sheets += static_cast<double>(plan.size({layer, all_but_one}));
        if (tried) effort.stored += last_sheets;
        for (int state = automaton.layer_starts[layer]; state < automaton.layer_starts[layer + 1]; ++state) {
            const Paths here = paths[state];
            if (automaton.taken[state] < all_but_one) {
                effort.visited +=
                    here.tried * static_cast<double>(plan.size({layer, automaton.taken[state]}));
            }
            if (const int next = automaton.skip(state); next != no_state) {
                paths[next] = {paths[next].all + here.all, paths[next].tried + here.tried};
            }
            if (const int next = automaton.take(state); next != no_state) {
                paths[next] = {paths[next].all + here.all, paths[next].tried + (tried ? here.tried : 0)};
            }
        }
    }
    effort.envelopes = paths.back().all;
    return effort;
}

template <class Number>
class Weigher {
public:
    Weigher(const Plan& plan, const StandIns& stand_ins)
        : plan_(plan),
          stand_ins_(stand_ins),
          all_but_one_(plan.open_categories() - 1),
          scratch_(all_but_one_ + 1) {}

    std::vector<WeightedEnvelope> weigh() && {
        prepare_endings();
        scratch_[0].here = {1};
        walk({}, 0, {});
        return std::move(found_);
    }

private:
    using Ways = std::vector<Number>;
    struct Scratch {
        Ways here;
        Ways after;
    };

    bool is_tried(int layer) const { return !stand_ins_[plan_.order[layer]].empty(); }

    void prepare_endings() {
        endings_.resize(plan_.layers());
        Ways full{1};
        for (int last = plan_.layers() - 1; last >= all_but_one_; --last) {
            if (is_tried(last)) {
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
    Ways pulled(Sheet sheet, const Ways& after) const {
        Ways here(plan_.size(sheet));
        pull<Taker>(plan_, sheet, here.data(), after.data());
        return here;
    }

    // Goes on from the ways in `scratch_[sheet.hidden].here`, which are those with `chosen` in the envelope.
    void walk(Sheet sheet, int state, CardSet chosen) {
        if (sheet.hidden == all_but_one_) return finish(sheet.layer, state, chosen);
        auto& [here, after] = scratch_[sheet.hidden];
        while (true) {
            if (const int next = plan_.envelopes.take(state); next != no_state && is_tried(sheet.layer)) {
                Ways& taken = scratch_[sheet.hidden + 1].here;
                taken.assign(plan_.size(sheet.after_envelope_takes()), 0);
                push<ToEnvelope>(plan_, sheet, here.data(), taken.data());
                walk(sheet.after_envelope_takes(), next, chosen.with(plan_.order[sheet.layer]));
            }
            state = plan_.envelopes.skip(state);
            if (state == no_state) return;
            after.assign(plan_.size(sheet.after_hand_takes()), 0);
            push<ToHands>(plan_, sheet, here.data(), after.data());
            std::swap(here, after);
            sheet = sheet.after_hand_takes();
        }
    }

    void finish(int layer, int state, CardSet chosen) {
        const Ways& here = scratch_[all_but_one_].here;
        for (int last = layer; state != no_state; state = plan_.envelopes.skip(state), ++last) {
            if (plan_.envelopes.take(state) == no_state || !is_tried(last)) continue;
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
    // `endings_[last][layer]`: the ways to finish from that layer if the envelope takes only the card at
    // `last`.
    std::vector<std::vector<Ways>> endings_;
    // For each number of cards in the envelope.
    std::vector<Scratch> scratch_;
    std::vector<WeightedEnvelope> found_;
};

tl::unexpected<Refusal> too_large(const char* task, double needed, const char* unit, std::int64_t limit) {
    return tl::unexpected(
        Refusal{Refusal::Kind::too_large,
                fmt::format("{} needs {:.0f} {}, and the limit is {}", task, needed, unit, limit)});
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
    const Effort effort = effort_of(plan, stand_ins);
    if (effort.envelopes > static_cast<double>(limits.envelopes)) {
        return too_large("listing the solutions", effort.envelopes, "places", limits.envelopes);
    }
    if (effort.visited > static_cast<double>(limits.envelope_states)) {
        return too_large("weighing the solutions", effort.visited, "steps", limits.envelope_states);
    }
    if (effort.stored > static_cast<double>(limits.states)) {
        return too_large("weighing the solutions", effort.stored, "states", limits.states);
    }
    return plan.fits_64_bits ? Weigher<std::uint64_t>(plan, stand_ins).weigh()
                             : Weigher<Count>(plan, stand_ins).weigh();
}

}  // namespace inquest::deals
