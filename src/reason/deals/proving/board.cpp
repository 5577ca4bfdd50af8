#include "reason/deals/proving/board.hpp"

#include "reason/deals/proving/counting_arguments.hpp"

namespace inquest::deals {
namespace {

double cost_of(Rule rule) {
    switch (rule) {
        case Rule::elsewhere:
            return 0.125;  // goes without saying
        case Rule::stated:
            return 0.75;  // needs no reasoning, unlike a pass
        default:
            return 1;
    }
}

}  // namespace

Board::Board(const Position& position, const Constraints& constraints, Inferences& inferences)
    : constraints_(&constraints), inferences_(&inferences), owners_(position.owners()) {
    why_.fill(no_inference);
    EntryIndex index = 0;
    for (const Entry& entry : position.entries) read(entry, index++);
    for (const Slot& slot : constraints.slots) {
        try_full(slot);
        try_needs_all(slot);
    }
    for (const Clause& clause : constraints.clauses) try_last_option(clause);
    settle();
}

void Board::read(const Entry& entry, EntryIndex index) {
    const auto says = [&](Rule rule, Owner owner, CardSet cards, bool held) {
        if (owners_.contains(owner)) offer({rule, owner, cards, held, {}, {}, {}, {index}});
    };
    const auto says_exactly = [&](Owner owner, CardSet cards) {
        says(Rule::stated, owner, cards, true);
        says(Rule::stated, owner, constraints_->cards - cards, false);
    };
    if (const auto* hand = std::get_if<Hand>(&entry)) says_exactly(hand->player, hand->cards);
    if (const auto* face_up = std::get_if<FaceUp>(&entry)) says_exactly(table, face_up->cards);
    if (const auto* has = std::get_if<Has>(&entry)) says(Rule::stated, has->owner, {has->card}, true);
    if (const auto* lacks = std::get_if<Lacks>(&entry))
        says(Rule::stated, lacks->owner, {lacks->card}, false);
    if (const auto* guess = std::get_if<Guess>(&entry)) {
        for (const Owner player : guess->passed) says(Rule::passed, player, guess->cards, false);
        if (guess->shown) says(Rule::stated, *guess->shown_by, {*guess->shown}, true);
    }
    if (const auto* guess = std::get_if<GuessToAll>(&entry)) {
        for (const Owner player : guess->passed) says(Rule::passed, player, guess->cards, false);
        for (const Owner player : guess->showed) {
            if (const std::optional<Card> seen = guess->seen[player])
                says(Rule::stated, player, {*seen}, true);
        }
    }
}

Board Board::supposing(Fact fact) const {
    Board copy = *this;
    copy.scope_ = static_cast<InferenceId>(inferences_->size());
    copy.offer({Rule::supposed, fact.owner, {fact.card}, fact.held});
    copy.settle();
    return copy;
}

void Board::learn_from(const Board& refuted) {
    const Fact fact = (*inferences_)[refuted.scope_].fact().opposite();
    Step step{Rule::refuted, fact.owner, {fact.card}, fact.held};
    step.from = {refuted.scope_, refuted.contradiction_.value()};
    offer(std::move(step));
    settle();
}

InferenceId Board::record(Step step) const {
    double cost = cost_of(step.rule);
    for (const InferenceId premise : step.from) cost += (*inferences_)[premise].cost;
    inferences_->push_back({std::move(step), cost, scope_});
    return static_cast<InferenceId>(inferences_->size()) - 1;
}

void Board::cite(std::vector<InferenceId>& from, Owner owner, CardSet cards, bool held) const {
    for (const Card card : cards) from.push_back(why({card, owner, held}));
}

// Queues an inference for each of the step's cards of which it says something new.
void Board::offer(Step step) {
    const CardSet news = step.cards - (step.held ? held_ : lacked_)[step.owner];
    for (const Card card : news) {
        step.cards = {card};
        const InferenceId id = record(step);
        offers_.emplace((*inferences_)[id].cost, id);
    }
}

// Facts are accepted one at a time, so no count passes its threshold unnoticed.
void Board::settle() {
    while (!offers_.empty()) {
        const InferenceId id = offers_.top().second;
        offers_.pop();
        const Fact fact = (*inferences_)[id].fact();
        if (why(fact) != no_inference) continue;
        if (const InferenceId against = why(fact.opposite()); against != no_inference) {
            contradiction_ = record(
                {.rule = Rule::clash, .owner = fact.owner, .given = {fact.card}, .from = {against, id}});
            offers_ = {};
            return;
        }
        why_[index(fact)] = id;
        (fact.held ? held_ : lacked_)[fact.owner].insert(fact.card);
        follow_up(fact);
    }
    // The entries themselves are known to have a deal.
    if (scope_ == no_inference) return;
    if (auto argument = counting_argument(*this)) contradiction_ = record(std::move(*argument));
}

void Board::follow_up(Fact fact) {
    if (fact.held) {
        for (const Owner other : owners_.without(fact.owner)) {
            offer({Rule::elsewhere, other, {fact.card}, false, {}, {fact.owner}, {}, {}, {why(fact)}});
        }
    } else {
        try_only_owner(fact.card);
    }
    for (const Slot& slot : constraints_->slots) {
        if (slot.owner != fact.owner || !slot.cards.contains(fact.card)) continue;
        fact.held ? try_full(slot) : try_needs_all(slot);
    }
    if (fact.held != (fact.owner == envelope)) return;
    for (const Clause& clause : constraints_->clauses) {
        if (clause.owner == fact.owner && clause.cards.contains(fact.card)) try_last_option(clause);
    }
}

void Board::try_full(const Slot& slot) {
    const CardSet held = held_[slot.owner] & slot.cards;
    if (held.size() != slot.size) return;
    Step step{Rule::full, slot.owner, slot.cards - held, false, held};
    cite(step.from, slot.owner, held, true);
    offer(std::move(step));
}

void Board::try_needs_all(const Slot& slot) {
    const CardSet candidates = slot.cards - lacked_[slot.owner];
    if (candidates.size() != slot.size) return;
    Step step{Rule::needs_all, slot.owner, candidates, true, candidates};
    cite(step.from, slot.owner, slot.cards - candidates, false);
    offer(std::move(step));
}

void Board::try_only_owner(Card card) {
    OwnerSet candidates;
    for (const Owner owner : owners_) {
        if (!lacked_[owner].contains(card)) candidates.insert(owner);
    }
    if (candidates.size() != 1) return;
    Step step{Rule::only_owner, candidates.front(), {card}, true};
    for (const Owner other : owners_ - candidates) cite(step.from, other, {card}, false);
    offer(std::move(step));
}

void Board::try_last_option(const Clause& clause) {
    const bool must_hold = clause.owner != envelope;
    const CardSet ruled_out = clause.cards & (must_hold ? lacked_ : held_)[clause.owner];
    const CardSet options = clause.cards - ruled_out;
    if (options.size() != 1) return;
    Step step{Rule::last_option, clause.owner, options, must_hold, ruled_out, {}, {}, {clause.entry}};
    cite(step.from, clause.owner, ruled_out, !must_hold);
    offer(std::move(step));
}

}  // namespace inquest::deals
