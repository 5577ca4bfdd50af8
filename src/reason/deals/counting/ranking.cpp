// Branch and bound over the envelope's choice to take or skip each card. The bound is what the deals would
// come to if the envelope could make its later choices afresh in every state of the hands. No one envelope
// can do better, and once it has made all its choices the bound is its exact weight.

#include "reason/deals/counting/ranking.hpp"

#include <fmt/format.h>

#include <numeric>
#include <ranges>

#include "reason/deals/counting/merged_sweep.hpp"
#include "reason/deals/counting/stand_ins.hpp"

namespace inquest::deals {
namespace {

// The best envelopes so far.
class Shortlist {
public:
    Shortlist(const StandIns& stand_ins, std::size_t most) : stand_ins_(stand_ins), most_(most) {}

    // An envelope that only ties with the last may still come before it.
    bool has_room_for(Count deals) const {
        return deals != 0 && (best_.size() < most_ || deals >= best_.back().deals);
    }

    // Offers the envelopes that have `cards` and a card for each of `tried`, earliest first, until one is
    // turned away. Says whether the first was kept.
    bool offer(CardSet tried, CardSet cards, Count deals) {
        if (tried.empty()) return keep({cards, deals});
        bool kept = false;
        for (const Card card : stand_ins_[tried.front()]) {
            if (!offer(tried.without(tried.front()), cards.with(card), deals)) break;
            kept = true;
        }
        return kept;
    }

    const std::vector<WeightedEnvelope>& best() const { return best_; }

private:
    bool keep(const WeightedEnvelope& found) {
        const auto place = std::ranges::upper_bound(best_, found, ranks_before);
        if (place == best_.end() && best_.size() == most_) return false;
        best_.insert(place, found);
        best_.resize(std::min(best_.size(), most_));
        return true;
    }

    const StandIns& stand_ins_;
    std::size_t most_;
    std::vector<WeightedEnvelope> best_;
};

// The cards that are likelier to be hidden than any of their category that is dealt later. Taking these
// first finds good envelopes early, and so cuts off more.
CardSet promising_cards(const Plan& plan, const Odds& odds, const StandIns& stand_ins) {
    CardSet promising;
    for (const CardSet category : plan.residue.categories) {
        Count best = 0;
        for (const Card card : std::views::reverse(plan.order)) {
            if (!category.contains(card) || stand_ins[card].empty()) continue;
            if (odds.deals[card][envelope] >= best) promising.insert(card);
            best = std::max(best, odds.deals[card][envelope]);
        }
    }
    return promising;
}

CardSet tried_cards(const StandIns& stand_ins) {
    CardSet tried;
    for (Card card = 0; card < max_cards; ++card) {
        if (!stand_ins[card].empty()) tried.insert(card);
    }
    return tried;
}

template <class Number>
class Ranker {
public:
    Ranker(const Plan& plan, CardSet tried, CardSet promising, Shortlist& shortlist)
        : plan_(plan),
          tried_(tried),
          promising_(promising),
          shortlist_(shortlist),
          bounds_(merged_completions<Number>(plan, tried, Choices::better)),
          ways_(plan.layers() + 1) {}

    // False if it ran out of steps.
    bool rank(std::int64_t steps) {
        steps_left_ = steps;
        ways_.front() = {1};
        visit(0, 0, {}, bounds_.front() * plan_.factor);
        return steps_left_ >= 0;
    }

private:
    Count bound_of(const std::vector<Number>& ways, int state) const {
        const Number* bounds = bounds_.data() + plan_.slice_starts[state];
        return std::inner_product(ways.begin(), ways.end(), bounds, Number{0}) * plan_.factor;
    }

    // Goes on from `ways_[layer]`, which are the ways to deal the cards so far with `chosen` in the envelope.
    void visit(int layer, int state, CardSet chosen, Count bound) {
        if (!shortlist_.has_room_for(bound)) return;
        const Slice slice{layer, chosen.size()};
        if (slice.hidden == plan_.open_categories()) {
            shortlist_.offer(chosen, plan_.residue.placed[envelope], bound);
            return;
        }
        const Card card = plan_.order[layer];
        const int taken = tried_.contains(card) ? plan_.envelopes.take(state) : no_state;
        for (const bool take : {promising_.contains(card), !promising_.contains(card)}) {
            const int next = take ? taken : plan_.envelopes.skip(state);
            if (next == no_state || steps_left_ < 0 || !shortlist_.has_room_for(bound)) continue;
            const std::vector<Number>& ways = ways_[layer];
            std::vector<Number>& after = ways_[layer + 1];
            after.assign(plan_.slice_starts[next + 1] - plan_.slice_starts[next], 0);
            steps_left_ -= std::ssize(ways);
            if (take) {
                push_merged<ToEnvelope>(plan_, slice, ways.data(), after.data());
            } else {
                push_merged<ToHands>(plan_, slice, ways.data(), after.data());
            }
            const bool forced = (take ? plan_.envelopes.skip(state) : taken) == no_state;
            visit(layer + 1, next, take ? chosen.with(card) : chosen, forced ? bound : bound_of(after, next));
        }
    }

    const Plan& plan_;
    CardSet tried_;
    CardSet promising_;
    Shortlist& shortlist_;
    // Laid out as the counting table is.
    std::vector<Number> bounds_;
    std::vector<std::vector<Number>> ways_;
    std::int64_t steps_left_ = 0;
};

}  // namespace

Answer<std::vector<WeightedEnvelope>> rank_envelopes(const Plan& plan, const Odds& odds, std::size_t most,
                                                     const Limits& limits) {
    if (odds.total == 0 || most == 0) return {};
    const StandIns stand_ins = stand_ins_of(plan);
    const CardSet promising = promising_cards(plan, odds, stand_ins);
    const CardSet tried = tried_cards(stand_ins);
    const Plan smaller = merged(plan);
    Shortlist shortlist(stand_ins, most);
    // No bound that matters is above the total.
    const bool finished =
        odds.total / smaller.factor >> 64 == 0
            ? Ranker<std::uint64_t>(smaller, tried, promising, shortlist).rank(limits.envelope_states)
            : Ranker<Count>(smaller, tried, promising, shortlist).rank(limits.envelope_states);
    if (finished) return shortlist.best();
    return tl::unexpected(Refusal{
        Refusal::Kind::too_large,
        fmt::format("ranking the solutions takes more than the limit of {} steps", limits.envelope_states)});
}

}  // namespace inquest::deals
