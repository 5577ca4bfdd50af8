#include "reason/deals/explain.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"
#include "reason/deals/constraints.hpp"
#include "reason/deals/proving/phrases.hpp"
#include "reason/deals/proving/prover.hpp"
#include "reason/deals/proving/sentences.hpp"
#include "reason/deals/search.hpp"

namespace inquest::deals {
namespace {

using At = Phrases::At;

Explanation steps_of(const Position& position, const Proof& proof, const Wording& wording) {
    Explanation explanation{.entries = proof.entries()};
    for (const Step& step : proof.steps) {
        explanation.steps.push_back(
            {sentence_for(step, position, wording), step.entries, step.from, step.depth});
    }
    return explanation;
}

// The unseen shows and wrong accusations that the card may account for, and that nothing known does.
std::vector<Sentence> loose_ends(const Position& position, const Holdings& possible, Card card,
                                 const Phrases& say) {
    const CardSet placed = placed_cards(possible);
    std::vector<Sentence> sentences;
    for (const Clause& clause : constraints_of(position).clauses) {
        const CardSet options = clause.cards & possible[clause.owner];
        if (!options.contains(card)) continue;
        const std::string source = say.citing({clause.entry});
        if (clause.owner == envelope && options == clause.cards) {
            sentences.push_back({fmt::format("{} are not all in the envelope{}.", say.cards(options), source),
                                 {clause.entry}});
        } else if (clause.owner != envelope && !options.meets(placed)) {
            sentences.push_back({fmt::format("{} showed {}{}.", say.player(clause.owner, At::start),
                                             say.cards(options, "or"), source),
                                 {clause.entry}});
        }
    }
    return sentences;
}

Answer<Explanation> explain_fact(const Position& position, Fact fact, const Wording& wording,
                                 const Limits& limits) {
    return Prover(position, limits).prove({fact}).map([&](const Proof& proof) {
        return narrate(position, proof, wording);
    });
}

Answer<Explanation> explain_open_card(const Position& position, const Holdings& possible, Card card,
                                      const Wording& wording, const Limits& limits) {
    const OwnerSet owners = owners_of(possible, card);
    std::vector<Fact> ruled_out;
    for (const Owner owner : position.owners() - owners) ruled_out.push_back({card, owner, false});
    const auto proof = Prover(position, limits).prove(ruled_out);
    if (!proof) return tl::unexpected(proof.error());

    const Phrases say(wording);
    Explanation explanation = steps_of(position, *proof, wording);
    explanation.verdict =
        fmt::format("{} is not settled: it may be {}.", say.cards({card}), say.places(owners));
    explanation.open = loose_ends(position, possible, card, say);
    return explanation;
}

struct EntryWriter {
    Phrases say;

    std::string operator()(const Hand& hand) const {
        return say.claim(hand.player, hand.cards, true, At::start) + ".";
    }
    std::string operator()(const Has& has) const {
        return say.claim(has.owner, {has.card}, true, At::start) + ".";
    }
    std::string operator()(const Lacks& lacks) const {
        return say.claim(lacks.owner, {lacks.card}, false, At::start) + ".";
    }
    std::string operator()(const FaceUp& face_up) const {
        return face_up.cards.empty() ? "No card is face up." : say.claim(table, face_up.cards, true) + ".";
    }
    std::string operator()(const WrongAccusation& wrong) const {
        return fmt::format("{} wrongly accused {}.", say.player(wrong.by, At::start), say.cards(wrong.cards));
    }
    std::string operator()(const Guess& guess) const {
        std::string text =
            fmt::format("{} guessed {}", say.player(guess.by, At::start), say.cards(guess.cards));
        if (!guess.passed.empty()) text += fmt::format("; {} passed", say.players(guess.passed));
        if (!guess.shown_by) return text + "; nobody showed a card.";
        return fmt::format("{}; {} showed {}.", text, say.player(*guess.shown_by),
                           guess.shown ? say.cards({*guess.shown}) : "a card");
    }
    std::string operator()(const GuessToAll& guess) const {
        if (guess.showed.empty()) return (*this)(Guess{guess.by, guess.cards, guess.passed});
        std::string text =
            fmt::format("{} guessed {}", say.player(guess.by, At::start), say.cards(guess.cards));
        if (!guess.passed.empty()) text += fmt::format("; {} passed", say.players(guess.passed));
        for (const Owner player : guess.showed) {
            const std::optional<Card> seen = guess.seen[player];
            text += fmt::format("; {} showed {}", say.player(player), seen ? say.cards({*seen}) : "a card");
        }
        return text + ".";
    }
};

}  // namespace

Answer<Explanation> explain_card(const Position& position, Card card, const Wording& wording,
                                 const Limits& limits) {
    const auto possible = consistent_holdings(position, limits);
    if (!possible) return tl::unexpected(possible.error());
    if (auto valid = validate(position, card, envelope); !valid) return tl::unexpected(valid.error());
    const OwnerSet owners = owners_of(*possible, card);
    if (owners.size() == 1) return explain_fact(position, {card, owners.front(), true}, wording, limits);
    return explain_open_card(position, *possible, card, wording, limits);
}

Answer<Explanation> explain_cell(const Position& position, Card card, Owner owner, const Wording& wording,
                                 const Limits& limits) {
    const auto possible = consistent_holdings(position, limits);
    if (!possible) return tl::unexpected(possible.error());
    if (auto valid = validate(position, card, owner); !valid) return tl::unexpected(valid.error());
    const OwnerSet owners = owners_of(*possible, card);
    if (owners.size() > 1 && owners.contains(owner))
        return explain_open_card(position, *possible, card, wording, limits);
    return explain_fact(position, {card, owner, owners.contains(owner)}, wording, limits);
}

Explanation narrate(const Position& position, const Proof& proof, const Wording& wording) {
    const Phrases say(wording);
    std::vector<std::string> claims;
    claims.reserve(proof.facts.size());
    for (const Fact fact : proof.facts) {
        claims.push_back(
            say.claim(fact.owner, {fact.card}, fact.held, claims.empty() ? At::start : At::middle));
    }
    Explanation explanation = steps_of(position, proof, wording);
    explanation.proved = true;
    explanation.verdict = listed(claims) + ".";
    return explanation;
}

std::string describe(const Entry& entry, const Wording& wording) {
    return std::visit(EntryWriter{Phrases(wording)}, entry);
}

}  // namespace inquest::deals
