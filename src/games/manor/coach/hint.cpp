#include <algorithm>

#include "core/wording.hpp"
#include "games/manor/coach/proofs.hpp"
#include "games/manor/coach/suggesting.hpp"
#include "games/manor/manor.hpp"
#include "reason/deals/counter.hpp"
#include "reason/deals/search.hpp"

namespace inquest::manor {
namespace {

std::vector<CardOdds> odds_in(const deals::Position& position, const deals::Counter& counter) {
    const deals::Odds odds = counter.odds();
    std::vector<CardOdds> rows(position.cards());
    for (Card card = 0; card < position.cards(); ++card) {
        for (Seat seat = 0; seat < position.players(); ++seat)
            rows[card].seats.push_back(odds.of(card, seat));
        rows[card].envelope = odds.of(card, deals::envelope);
    }
    return rows;
}

std::vector<deals::Fact> facts_in(const deals::Position& position, const deals::Holdings& possible, Seat me) {
    std::vector<deals::Fact> facts;
    for (const Card card : deals::CardSet::below(position.cards()) - possible[me]) {
        if (const deals::OwnerSet owners = deals::owners_of(possible, card); owners.size() == 1) {
            facts.push_back({card, owners.front(), true});
        } else {
            for (const deals::Owner owner : position.owners().without(me) - owners)
                facts.push_back({card, owner, false});
        }
    }
    return facts;
}

// A proof that only names its entries is short, but the hardest to follow.
auto difficulty(const deals::Proof& proof) {
    const bool unargued = std::ranges::count(proof.steps, deals::Rule::exhaustion, &deals::Step::rule) > 0;
    const auto [card, owner, held] = proof.facts.front();
    return std::tuple(unargued, proof.steps.size(), !held, card, owner);
}

Deduction deduction_of(const deals::Fact& fact, WordedProof proof) {
    const auto seat = fact.owner == deals::envelope ? std::nullopt : std::optional(fact.owner);
    return {fact.card, seat, fact.held, std::move(proof.verdict), std::move(proof.steps)};
}

}  // namespace

Refusable<Hint> Manor::hint(const Sight<Manor>& sight) {
    if (!sight.scene.options.hints) return hints_are_off();
    const Seat me = *sight.view.seat;
    const Knowledge knowledge(sight);
    const deals::Position& position = knowledge.position();
    const auto possible = deals::possible_holdings(position);
    if (!possible) return refuse("No hint can be worked out: {}.", possible.error().message);

    std::vector<deals::Proof> proofs;
    for (const deals::Fact fact : facts_in(position, *possible, me)) {
        auto proof = deals::prove(position, {fact});
        if (!proof) return refuse("No hint can be worked out: {}.", proof.error().message);
        proofs.push_back(**std::move(proof));
    }
    std::ranges::sort(proofs, {}, difficulty);

    Hint hint;
    std::optional<advice::Adviser> adviser;
    if (const auto counter = deals::Counter::prepare(position, quick_enough)) {
        hint.odds = odds_in(position, *counter);
        adviser.emplace(position, counter->sampler(), me);
    }
    hint.suggestion = suggest(sight.scene, sight.view, *possible, adviser);
    for (const deals::Proof& proof : proofs)
        hint.deductions.push_back(deduction_of(proof.facts.front(), in_words(proof, knowledge, me)));
    return hint;
}

}  // namespace inquest::manor
