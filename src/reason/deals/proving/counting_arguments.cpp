#include "reason/deals/proving/counting_arguments.hpp"

#include <algorithm>

#include "reason/deals/matching.hpp"

namespace inquest::deals {
namespace {

// Unseen shows with no possible card in common each need a card of their own.
std::optional<Step> overfull(const Board& board, const Slot& hand) {
    const CardSet held = board.held()[hand.owner];
    const CardSet lacked = board.lacked()[hand.owner];
    std::vector<Clause> unmet;
    std::ranges::copy_if(board.constraints().clauses, std::back_inserter(unmet), [&](const Clause& clause) {
        return clause.owner == hand.owner && !clause.cards.meets(held);
    });
    std::ranges::sort(unmet, {}, [&](const Clause& clause) {
        return std::pair((clause.cards - lacked).size(), clause.entry);
    });

    Step step{.rule = Rule::overfull, .owner = hand.owner, .given = held};
    CardSet named;
    CardSet named_twice;
    for (const Clause& clause : unmet) {
        if ((clause.cards - lacked).meets(named)) continue;
        named_twice |= named & clause.cards;
        named |= clause.cards;
        step.groups.push_back(clause.cards);
        step.entries.push_back(clause.entry);
        if (held.size() + std::ssize(step.groups) <= hand.size) continue;

        for (CardSet& group : step.groups) group -= named_twice;
        board.cite(step.from, hand.owner, held, true);
        board.cite(step.from, hand.owner, named_twice, false);
        return step;
    }
    return std::nullopt;
}

std::optional<Step> crowded(const Board& board) {
    const Constraints& constraints = board.constraints();
    Holdings may;
    for (const Owner owner : board.owners()) may[owner] = constraints.cards - board.lacked()[owner];
    const auto deal = match(constraints, may);
    if (deal) return std::nullopt;

    const Crowd& crowd = deal.error();
    Step step{.rule = Rule::crowded, .given = crowd.cards - placed_cards(may)};
    Holdings inside;
    for (const int index : crowd.slots)
        inside[constraints.slots[index].owner] |= constraints.slots[index].cards;
    for (const Owner owner : board.owners()) {
        if (inside[owner].meets(step.given)) step.owners.insert(owner);
        board.cite(step.from, owner, crowd.cards & board.held()[owner], true);
        board.cite(step.from, owner, step.given - inside[owner], false);
    }
    return step;
}

}  // namespace

std::optional<Step> counting_argument(const Board& board) {
    for (const Slot& slot : board.constraints().slots) {
        if (slot.owner == envelope) continue;
        if (auto step = overfull(board, slot)) return step;
    }
    return crowded(board);
}

}  // namespace inquest::deals
