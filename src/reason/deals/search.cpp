#include "reason/deals/search.hpp"

#include <algorithm>
#include <numeric>

#include "reason/deals/deal_search.hpp"

namespace inquest::deals {

Answer<std::optional<Holdings>> find_deal(const Position& position, const Limits& limits) {
    if (auto valid = validate(position); !valid) return tl::unexpected(valid.error());
    const Constraints constraints = constraints_of(position);
    DealSearch search(limits);
    return search.vouch_for(search.find(constraints, constraints.may));
}

Answer<Holdings> possible_holdings(const Position& position, const Limits& limits) {
    if (auto valid = validate(position); !valid) return tl::unexpected(valid.error());
    const Constraints constraints = constraints_of(position);
    DealSearch search(limits);
    Holdings may = constraints.may;
    Holdings seen;
    if (!propagate(constraints, may) || !search.find(constraints, may)) return search.vouch_for(seen);
    for (const Owner owner : position.owners()) {
        while (may[owner] != seen[owner]) {
            const Card card = (may[owner] - seen[owner]).front();
            Holdings trial = may;
            place(trial, owner, {card});
            if (const auto deal = search.find(constraints, trial)) {
                std::ranges::transform(seen, *deal, seen.begin(), std::bit_or{});
            } else {
                may[owner].erase(card);
            }
        }
    }
    return search.vouch_for(seen);
}

Answer<Holdings> consistent_holdings(const Position& position, const Limits& limits) {
    auto possible = possible_holdings(position, limits);
    if (!possible || *possible != Holdings{}) return possible;
    return tl::unexpected(Refusal{Refusal::Kind::contradictory, "the entries contradict each other"});
}

OwnerSet owners_of(const Holdings& holdings, Card card) {
    OwnerSet owners;
    for (Owner owner = 0; owner < max_owners; ++owner) {
        if (holdings[owner].contains(card)) owners.insert(owner);
    }
    return owners;
}

Answer<std::vector<EntryIndex>> find_conflict(const Position& position, const Limits& limits) {
    if (auto valid = validate(position); !valid) return tl::unexpected(valid.error());
    DealSearch search(limits);
    const auto fits = [&](const std::vector<EntryIndex>& entries) {
        const Constraints constraints = constraints_of(position, entries);
        return search.find(constraints, constraints.may).has_value();
    };

    std::vector<EntryIndex> kept(position.entries.size());
    std::iota(kept.begin(), kept.end(), 0);
    if (fits(kept)) return std::vector<EntryIndex>{};
    for (auto index = std::ssize(kept) - 1; index >= 0; --index) {
        const EntryIndex entry = kept[index];
        kept.erase(kept.begin() + index);
        if (fits(kept)) kept.insert(kept.begin() + index, entry);
    }
    return search.vouch_for(std::move(kept));
}

}  // namespace inquest::deals
