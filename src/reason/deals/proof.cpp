#include "reason/deals/proof.hpp"

#include <algorithm>

#include "reason/deals/proving/prover.hpp"
#include "reason/deals/search.hpp"

namespace inquest::deals {
namespace {

bool is_proved(const Holdings& possible, Fact fact) {
    const OwnerSet owners = owners_of(possible, fact.card);
    return fact.held ? owners == OwnerSet{fact.owner} : !owners.contains(fact.owner);
}

}  // namespace

std::vector<EntryIndex> Proof::entries() const {
    std::vector<EntryIndex> cited;
    for (const Step& step : steps) cited.insert(cited.end(), step.entries.begin(), step.entries.end());
    std::ranges::sort(cited);
    cited.erase(std::ranges::unique(cited).begin(), cited.end());
    return cited;
}

Answer<std::optional<Proof>> prove(const Position& position, const std::vector<Fact>& facts,
                                   const Limits& limits) {
    const auto possible = consistent_holdings(position, limits);
    if (!possible) return tl::unexpected(possible.error());
    for (const Fact fact : facts) {
        if (auto valid = validate(position, fact.card, fact.owner); !valid)
            return tl::unexpected(valid.error());
        if (!is_proved(*possible, fact)) return std::nullopt;
    }
    return Prover(position, limits).prove(facts);
}

}  // namespace inquest::deals
