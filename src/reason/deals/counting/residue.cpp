#include "reason/deals/counting/residue.hpp"

#include <algorithm>

namespace inquest::deals {
namespace {

bool is_met(const Clause& clause, const Residue& residue) {
    if (clause.owner != envelope) return residue.placed[clause.owner].meets(clause.cards);
    return !(residue.placed[envelope] | residue.may[envelope]).includes(clause.cards);
}

void add_unless_implied(std::vector<Clause>& clauses, const Clause& clause) {
    const auto implies = [](const Clause& a, const Clause& b) {
        return a.owner == b.owner && b.cards.includes(a.cards);
    };
    if (std::ranges::any_of(clauses, [&](const Clause& kept) { return implies(kept, clause); })) return;
    std::erase_if(clauses, [&](const Clause& kept) { return implies(clause, kept); });
    clauses.push_back(clause);
}

}  // namespace

std::optional<Residue> residue_of(const Position& position) {
    const Constraints constraints = constraints_of(position);
    Holdings may = constraints.may;
    if (!propagate(constraints, may)) return std::nullopt;

    Residue residue{.open = constraints.cards - placed_cards(may)};
    for (Owner owner = 0; owner < max_owners; ++owner) {
        residue.placed[owner] = may[owner] - residue.open;
        residue.may[owner] = may[owner] & residue.open;
    }
    residue.hands.reserve(position.hand_sizes.size());
    residue.categories.reserve(position.category_sizes.size());
    residue.clauses.reserve(constraints.clauses.size());
    for (const Slot& slot : constraints.slots) {
        const int room = slot.size - (residue.placed[slot.owner] & slot.cards).size();
        if (room == 0) continue;
        if (slot.owner == envelope) {
            residue.categories.push_back(residue.may[envelope] & slot.cards);
        } else {
            residue.hands.push_back({slot.owner, residue.may[slot.owner], room});
        }
    }
    for (Clause clause : constraints.clauses) {
        if (is_met(clause, residue)) continue;
        clause.cards &= residue.may[clause.owner];
        add_unless_implied(residue.clauses, clause);
    }
    return residue;
}

double most_deals(const Residue& residue) {
    double most = 1;
    for (const CardSet category : residue.categories) most *= category.size();
    int left = residue.open.size() - static_cast<int>(residue.categories.size());
    for (const Slot& hand : residue.hands) {
        const int choices = std::min(left, hand.cards.size());
        for (int taken = 0; taken < hand.size; ++taken) most *= (choices - taken) / (taken + 1.0);
        left -= hand.size;
    }
    return most;
}

bool interchangeable(const Residue& residue, Card a, Card b) {
    const auto alike = [&](CardSet cards) { return cards.contains(a) == cards.contains(b); };
    return std::ranges::all_of(residue.may, alike) && std::ranges::all_of(residue.categories, alike) &&
           std::ranges::all_of(residue.clauses, alike, &Clause::cards);
}

}  // namespace inquest::deals
