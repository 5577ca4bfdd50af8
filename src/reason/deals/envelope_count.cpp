// Goes through the envelopes a category at a time, with a deal in hand that proves each one possible. The
// deal for the next envelope is nearly always an exchange of two or three cards away, so few need a search.

#include <fmt/format.h>

#include <algorithm>

#include "core/cancellation.hpp"
#include "reason/deals/counting/residue.hpp"
#include "reason/deals/deal_search.hpp"
#include "reason/deals/search.hpp"

namespace inquest::deals {
namespace {

class EnvelopeCount {
public:
    EnvelopeCount(const Residue& residue, const Limits& limits)
        : categories_(residue.categories),
          constraints_{residue.open, residue.hands, residue.clauses, residue.may},
          search_(limits),
          limit_(limits.envelopes) {
        for (const CardSet category : categories_) constraints_.slots.push_back({envelope, category, 1});
        for (const Clause& clause : residue.clauses) clauses_of_[clause.owner].push_back(clause);
    }

    Answer<std::int64_t> count() && {
        if (const auto deal = search_.find(constraints_, constraints_.may)) visit(0, {}, *deal);
        if (found_ <= limit_) return search_.vouch_for(found_);
        return tl::unexpected(Refusal{Refusal::Kind::too_large,
                                      fmt::format("more solutions remain than the limit of {}", limit_)});
    }

private:
    // `deal` has `chosen` in the envelope, which are of the categories before this one.
    void visit(std::size_t category, CardSet chosen, const Holdings& deal) {
        if (category == categories_.size()) {
            ++found_;
            return;
        }
        throw_if_cancelled();
        const Card hidden = (deal[envelope] & categories_[category]).front();
        for (const Card card : categories_[category]) {
            if (found_ > limit_) return;
            auto next = card == hidden ? deal : exchanged(deal, hidden, card);
            if (!next) next = searched(chosen.with(card));
            if (next) visit(category + 1, chosen.with(card), *next);
        }
    }

    bool suits(const Holdings& deal, Owner owner) const {
        return constraints_.may[owner].includes(deal[owner]) &&
               std::ranges::all_of(clauses_of_[owner],
                                   [&](const Clause& clause) { return clause.is_met_by(deal[owner]); });
    }

    // The envelope gives up `out` for `in`. Whoever held `in` takes `out`, or trades it with another.
    std::optional<Holdings> exchanged(Holdings deal, Card out, Card in) const {
        const Owner holder = owners_of(deal, in).front();
        const auto exchange = [&](Owner a, Owner b, Card from_a, Card from_b) {
            deal[a] = deal[a].without(from_a).with(from_b);
            deal[b] = deal[b].without(from_b).with(from_a);
        };
        exchange(envelope, holder, out, in);
        if (!suits(deal, envelope)) return std::nullopt;
        if (suits(deal, holder)) return deal;
        for (const Owner other : owners_of(constraints_.may, out).without(envelope).without(holder)) {
            for (const Card card : deal[other] & constraints_.may[holder]) {
                exchange(holder, other, out, card);
                if (suits(deal, holder) && suits(deal, other)) return deal;
                exchange(holder, other, card, out);
            }
        }
        return std::nullopt;
    }

    std::optional<Holdings> searched(CardSet chosen) {
        Holdings may = constraints_.may;
        place(may, envelope, chosen);
        return search_.find(constraints_, may);
    }

    std::vector<CardSet> categories_;
    // Of the open cards alone.
    Constraints constraints_;
    std::array<std::vector<Clause>, max_owners> clauses_of_;
    DealSearch search_;
    std::int64_t limit_;
    std::int64_t found_ = 0;
};

}  // namespace

Answer<std::int64_t> count_envelopes(const Position& position, const Limits& limits) {
    if (auto valid = validate(position); !valid) return tl::unexpected(valid.error());
    const auto residue = residue_of(position);
    if (!residue) return 0;
    return EnvelopeCount(*residue, limits).count();
}

}  // namespace inquest::deals
