#include "reason/advice/reading.hpp"

#include <algorithm>
#include <map>

namespace inquest::advice {
namespace {

// Players at one table tend to be alike: each has the table's style this often, and otherwise any.
constexpr double likeness = 0.8;
constexpr double share_spread_evenly = 0.05;

struct Weighed {
    double weight = 0;
    // The part of the weight in which no rival wins on their next turn.
    double safe = 0;
};

// Summing over the styles is what learns them: those that explain a rival's play come to outweigh the rest.
Weighed weigh(const deals::Holdings& deal, const std::vector<Rival>& rivals, std::mt19937_64& luck) {
    std::array<Weighed, styles.size()> by_table;
    for (std::size_t style = 0; style < styles.size(); ++style)
        by_table[style] = {styles[style].share, styles[style].share};
    for (const Rival& rival : rivals) {
        const auto [likelihood, danger] = rival.judge(deal, luck);
        Weighed unlike;
        for (std::size_t style = 0; style < styles.size(); ++style) {
            const double weight = (1 - likeness) * styles[style].share * likelihood[style];
            unlike.weight += weight;
            unlike.safe += weight * (1 - danger[style]);
        }
        for (std::size_t style = 0; style < styles.size(); ++style) {
            const double alike = likeness * likelihood[style];
            by_table[style].weight *= unlike.weight + alike;
            by_table[style].safe *= unlike.safe + alike * (1 - danger[style]);
        }
    }
    Weighed sum;
    for (const Weighed& part : by_table) sum = {sum.weight + part.weight, sum.safe + part.safe};
    return sum;
}

}  // namespace

Reading::Reading(const deals::Position& position, const deals::Sampler& sampler,
                 std::optional<deals::Owner> reader, const Setting& setting, int deals_weighed) {
    std::vector<Rival> rivals;
    for (deals::Owner player = 0; player < position.players(); ++player) {
        if (player != reader) rivals.emplace_back(position, player, setting);
    }
    // NOLINTNEXTLINE(bugprone-random-generator-seed): advice must be the same every time
    std::mt19937_64 luck;
    deals_ = draw_deals(position, sampler, rivals, deals_weighed, luck);
    Weighed total;
    chances_.reserve(deals_.size());
    for (const auto& [holdings, favour] : deals_) {
        const auto [weight, safe] = weigh(holdings, rivals, luck);
        chances_.push_back(weight / favour);
        total = {total.weight + weight / favour, total.safe + safe / favour};
    }
    for (double& chance : chances_) chance /= total.weight;
    danger_ = 1 - total.safe / total.weight;
}

Reading::Envelope Reading::likeliest_envelope() const {
    std::map<deals::CardSet, double> chances;
    Envelope best;
    for (std::size_t index = 0; index < deals_.size(); ++index) {
        const deals::CardSet cards = deals_[index].holdings[deals::envelope];
        if (const double chance = chances[cards] += chances_[index]; chance > best.chance)
            best = {cards, chance};
    }
    return best;
}

std::vector<deals::Holdings> Reading::spread(int count) const {
    double even_total = 0;
    for (const DrawnDeal& deal : deals_) even_total += 1 / deal.favour;
    std::vector<double> weights = chances_;
    for (std::size_t index = 0; index < deals_.size(); ++index)
        weights[index] += share_spread_evenly / deals_[index].favour / even_total;
    std::vector<deals::Holdings> spread;
    spread.reserve(count);
    for (const int index : in_proportion(weights, count)) spread.push_back(deals_[index].holdings);
    return spread;
}

}  // namespace inquest::advice
