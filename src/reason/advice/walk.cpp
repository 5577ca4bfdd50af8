#include "reason/advice/walk.hpp"

#include <algorithm>
#include <numeric>

#include "reason/advice/spread.hpp"
#include "reason/deals/constraints.hpp"

namespace inquest::advice {
namespace {

using deals::Card;
using deals::CardSet;
using deals::Owner;

// Swaps cannot lead from every deal to every other, so there are many short walks, from starts that are
// chosen from an even spread.
constexpr int walks = 48;
constexpr int candidate_starts = 192;
constexpr int steps_between_draws = 20;

// A rough likelihood of a hand, which only steers the walk: either the player seldom names their own cards,
// which makes each naming of another card likelier, or they name anything.
constexpr double own_card = 0.1;
constexpr double other_card = 1.35;
constexpr double most_favour = 100;

class Walk {
public:
    Walk(const deals::Position& position, const std::vector<Rival>& rivals, std::mt19937_64& luck)
        : luck_(luck) {
        const deals::Constraints constraints = deals::constraints_of(position);
        may_ = constraints.may;
        deals::propagate(constraints, may_);
        for (const deals::Clause& clause : constraints.clauses) clauses_[clause.owner].push_back(clause);
        for (const Card card : constraints.cards - deals::placed_cards(may_)) movable_.push_back(card);
        for (Card card = 0; card < position.cards(); ++card) category_[card] = position.category_of(card);
        for (auto& favours : favours_) favours[0] = 1;
        for (const Rival& rival : rivals) {
            named_[rival.player()] = rival.named();
            double honest = 1;
            for (int naming = 0; naming < rival.namings(); ++naming) honest *= other_card;
            honest = std::min(honest, most_favour);
            for (double& favour : favours_[rival.player()]) {
                favour = 1 + honest;
                honest *= own_card;
            }
        }
    }

    double favour(const deals::Holdings& deal) const {
        double product = 1;
        for (Owner player = 0; player < deals::max_players; ++player) product *= favour(player, deal[player]);
        return product;
    }

    void start_at(const deals::Holdings& deal) {
        deal_ = deal;
        for (Owner owner = 0; owner < deals::max_owners; ++owner) {
            for (const Card card : deal[owner]) owner_[card] = owner;
        }
    }

    DrawnDeal next() {
        for (int step = 0; step < steps_between_draws; ++step) try_a_swap();
        return {deal_, favour(deal_)};
    }

private:
    double favour(Owner owner, CardSet hand) const { return favours_[owner][(hand & named_[owner]).size()]; }

    bool fits(Owner owner, CardSet hand) const {
        return std::ranges::all_of(clauses_[owner],
                                   [&](const deals::Clause& clause) { return clause.is_met_by(hand); });
    }

    void try_a_swap() {
        const std::uint64_t word = luck_();
        const Card given = movable_[(word & 0xffff) * movable_.size() >> 16];
        const Card taken = movable_[(word >> 16 & 0xffff) * movable_.size() >> 16];
        const Owner one = owner_[given];
        const Owner other = owner_[taken];
        if (one == other || !may_[one].contains(taken) || !may_[other].contains(given)) return;
        if ((one == deals::envelope || other == deals::envelope) && category_[given] != category_[taken])
            return;
        const CardSet ones = deal_[one].without(given).with(taken);
        const CardSet others = deal_[other].without(taken).with(given);
        const double before = favour(one, deal_[one]) * favour(other, deal_[other]);
        const double after = favour(one, ones) * favour(other, others);
        if (after * 0x1p32 <= before * static_cast<double>(word >> 32)) return;
        if (!fits(one, ones) || !fits(other, others)) return;
        deal_[one] = ones;
        deal_[other] = others;
        std::swap(owner_[given], owner_[taken]);
    }

    std::mt19937_64& luck_;
    deals::Holdings may_;
    std::array<std::vector<deals::Clause>, deals::max_owners> clauses_;
    std::vector<Card> movable_;
    std::array<int, deals::max_cards> category_{};
    deals::Holdings named_;
    // For each owner, by how many of the cards that they named they hold.
    std::array<std::array<double, deals::max_cards + 1>, deals::max_owners> favours_{};
    deals::Holdings deal_;
    std::array<Owner, deals::max_cards> owner_{};
};

}  // namespace

std::vector<int> in_proportion(const std::vector<double>& weights, int count) {
    const double step = std::accumulate(weights.begin(), weights.end(), 0.0) / count;
    std::vector<int> places;
    places.reserve(count);
    int place = 0;
    double passed = weights.front();
    for (int pick = 0; pick < count; ++pick) {
        while (passed < (pick + 0.5) * step) passed += weights[++place];
        places.push_back(place);
    }
    return places;
}

std::vector<DrawnDeal> draw_deals(const deals::Position& position, const deals::Sampler& sampler,
                                  const std::vector<Rival>& rivals, int count, std::mt19937_64& luck) {
    std::vector<DrawnDeal> drawn;
    drawn.reserve(count);
    const bool few = sampler.total() <= static_cast<deals::Count>(count);
    if (few || std::ranges::count(rivals, 0, &Rival::namings) == std::ssize(rivals)) {
        const int even = few ? count - count % static_cast<int>(sampler.total()) : count;
        for (const deals::Holdings& deal : spread_of(sampler, even)) drawn.push_back({deal});
        return drawn;
    }
    Walk walk(position, rivals, luck);
    const std::vector<deals::Holdings> starts = spread_of(sampler, candidate_starts);
    std::vector<double> favours;
    favours.reserve(starts.size());
    for (const deals::Holdings& start : starts) favours.push_back(walk.favour(start));
    for (const int start : in_proportion(favours, walks)) {
        walk.start_at(starts[start]);
        for (int draw = 0; draw < count / walks; ++draw) drawn.push_back(walk.next());
    }
    return drawn;
}

}  // namespace inquest::advice
