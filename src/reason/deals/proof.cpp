#include "reason/deals/proof.hpp"

#include <algorithm>
#include <limits>

#include "reason/deals/proving/prover.hpp"
#include "reason/deals/search.hpp"

namespace inquest::deals {
namespace {

// Facts that need a supposition are many and slow to prove, so only so many are compared.
constexpr std::size_t max_hard_facts = 24;

bool is_proved(const Holdings& possible, Fact fact) {
    const OwnerSet owners = owners_of(possible, fact.card);
    return fact.held ? owners == OwnerSet{fact.owner} : !owners.contains(fact.owner);
}

// That somebody holds a card comes first, being the better news.
std::vector<Fact> proved_facts(const Position& position, const Holdings& possible) {
    std::vector<Fact> facts;
    for (const bool held : {true, false}) {
        for (const Card card : CardSet::below(position.cards())) {
            for (const Owner owner : position.owners()) {
                if (is_proved(possible, {card, owner, held})) facts.push_back({card, owner, held});
            }
        }
    }
    return facts;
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

Answer<std::optional<Proof>> simplest_news(const Position& position, const std::function<bool(Fact)>& known,
                                           const Limits& limits) {
    const auto possible = consistent_holdings(position, limits);
    if (!possible) return tl::unexpected(possible.error());
    std::vector<Fact> news = proved_facts(position, *possible);
    std::erase_if(news, known);
    if (news.empty()) return std::nullopt;

    Prover prover(position, limits);
    const Fact cheapest = std::ranges::min(news, {}, [&](Fact fact) {
        return prover.direct_cost(fact).value_or(std::numeric_limits<double>::infinity());
    });
    if (prover.direct_cost(cheapest)) return prover.prove({cheapest});

    const auto length = [](const Proof& proof) {
        return std::pair(proof.steps.back().rule == Rule::exhaustion, proof.steps.size());
    };
    news.resize(std::min(news.size(), max_hard_facts));
    std::optional<Proof> shortest;
    for (const Fact fact : news) {
        auto proof = prover.prove({fact});
        if (!proof) return tl::unexpected(proof.error());
        if (!shortest || length(*proof) < length(*shortest)) shortest = std::move(*proof);
    }
    return shortest;
}

}  // namespace inquest::deals
