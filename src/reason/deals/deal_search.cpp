#include "reason/deals/deal_search.hpp"

#include <fmt/format.h>

#include "core/cancellation.hpp"
#include "reason/deals/matching.hpp"

namespace inquest::deals {
namespace {

// The broken clause with the fewest options, cut down to those options.
std::optional<Clause> tightest_broken(const Constraints& constraints, const Holdings& may,
                                      const Holdings& deal) {
    std::optional<Clause> tightest;
    for (Clause clause : constraints.clauses) {
        if (clause.is_met_by(deal[clause.owner])) continue;
        clause.cards &= may[clause.owner];
        if (!tightest || clause.cards.size() < tightest->cards.size()) tightest = clause;
    }
    return tightest;
}

}  // namespace

std::optional<Holdings> DealSearch::find(const Constraints& constraints, Holdings may) {
    throw_if_cancelled();
    if (++cases_ > limit_ || !propagate(constraints, may)) return std::nullopt;
    const auto deal = match(constraints, may);
    if (!deal) return std::nullopt;
    const auto broken = tightest_broken(constraints, may, *deal);
    if (!broken) return *deal;
    for (const Card card : broken->cards) {
        Holdings with = may;
        Holdings without = may;
        place(with, broken->owner, {card});
        without[broken->owner].erase(card);
        const bool must_lack = broken->owner == envelope;
        if (auto found = find(constraints, must_lack ? without : with)) return found;
        may = must_lack ? with : without;
    }
    return std::nullopt;
}

Refusal DealSearch::refusal() const {
    return {Refusal::Kind::too_large,
            fmt::format("searching for a deal needs more than the limit of {} cases", limit_)};
}

}  // namespace inquest::deals
