#include "reason/deals/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/cancellation.hpp"
#include "reason/deals/matching.hpp"

namespace inquest::deals {
namespace {

// Matches cards to slots, and splits on a clause that the matching breaks. The budget spans all its searches.
class Search {
public:
    explicit Search(const Limits& limits) : limit_(limits.search_cases) {}

    std::optional<Holdings> find(const Constraints& constraints, Holdings may) {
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

    // A search that ran out of budget found nothing, which must not pass for proof that there is nothing.
    template <class T>
    Answer<T> vouch_for(T result) const {
        if (cases_ <= limit_) return result;
        return tl::unexpected(
            Refusal{Refusal::Kind::too_large,
                    fmt::format("searching for a deal needs more than the limit of {} cases", limit_)});
    }

private:
    // The broken clause with the fewest options, cut down to those options.
    static std::optional<Clause> tightest_broken(const Constraints& constraints, const Holdings& may,
                                                 const Holdings& deal) {
        std::optional<Clause> tightest;
        for (Clause clause : constraints.clauses) {
            const CardSet held = deal[clause.owner];
            if (clause.owner == envelope ? !held.includes(clause.cards) : held.meets(clause.cards)) continue;
            clause.cards &= may[clause.owner];
            if (!tightest || clause.cards.size() < tightest->cards.size()) tightest = clause;
        }
        return tightest;
    }

    std::int64_t limit_;
    std::int64_t cases_ = 0;
};

}  // namespace

Answer<std::optional<Holdings>> find_deal(const Position& position, const Limits& limits) {
    if (auto valid = validate(position); !valid) return tl::unexpected(valid.error());
    const Constraints constraints = constraints_of(position);
    Search search(limits);
    return search.vouch_for(search.find(constraints, constraints.may));
}

Answer<Holdings> possible_holdings(const Position& position, const Limits& limits) {
    if (auto valid = validate(position); !valid) return tl::unexpected(valid.error());
    const Constraints constraints = constraints_of(position);
    Search search(limits);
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
    Search search(limits);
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
