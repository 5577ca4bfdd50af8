#include "reason/deals/constraints.hpp"

namespace inquest::deals {
namespace {

struct EntryReader {
    Constraints& into;
    EntryIndex index;

    void holds_exactly(Owner owner, CardSet cards) const {
        place(into.may, owner, cards);
        into.may[owner] &= cards;
    }

    void shows(Owner player, CardSet cards, std::optional<Card> seen) const {
        if (seen) return place(into.may, player, {*seen});
        into.clauses.push_back({player, cards, index});
    }

    void operator()(const Hand& hand) const { holds_exactly(hand.player, hand.cards); }
    void operator()(const FaceUp& face_up) const { holds_exactly(table, face_up.cards); }
    void operator()(const Has& has) const { place(into.may, has.owner, {has.card}); }
    void operator()(const Lacks& lacks) const { into.may[lacks.owner].erase(lacks.card); }
    void operator()(const WrongAccusation& wrong) const {
        into.clauses.push_back({envelope, wrong.cards, index});
    }
    void operator()(const Guess& guess) const {
        for (const Owner player : guess.passed) into.may[player] -= guess.cards;
        if (guess.shown_by) shows(*guess.shown_by, guess.cards, guess.shown);
    }
    void operator()(const GuessToAll& guess) const {
        for (const Owner player : guess.passed) into.may[player] -= guess.cards;
        for (const Owner player : guess.showed) shows(player, guess.cards, guess.seen[player]);
    }
};

Constraints before_any_entry(const Position& position) {
    Constraints constraints{.cards = CardSet::below(position.cards())};
    const int categories = static_cast<int>(position.category_sizes.size());
    constraints.slots.reserve(position.players() + categories + 2);
    constraints.clauses.reserve(position.entries.size());
    for (const Owner owner : position.owners()) {
        constraints.may[owner] = constraints.cards;
        if (owner == envelope) continue;
        constraints.slots.push_back({owner, constraints.cards, position.size_of(owner)});
    }
    for (int index = 0; index < categories; ++index) {
        constraints.slots.push_back({envelope, position.category(index), 1});
    }
    return constraints;
}

bool narrow(const Slot& slot, CardSet placed, Holdings& may) {
    const CardSet candidates = may[slot.owner] & slot.cards;
    const int held = (candidates & placed).size();
    if (held > slot.size || candidates.size() < slot.size) return false;
    if (held == slot.size) {
        may[slot.owner] -= candidates - placed;
    } else if (candidates.size() == slot.size) {
        place(may, slot.owner, candidates);
    }
    return true;
}

bool narrow(const Clause& clause, CardSet placed, Holdings& may) {
    if (clause.owner == envelope) {
        const CardSet options = clause.cards - (may[envelope] & placed);
        if (options.size() == 1) may[envelope] -= options;
        return !options.empty();
    }
    const CardSet options = clause.cards & may[clause.owner];
    if (options.size() == 1 && !placed.includes(options)) place(may, clause.owner, options);
    return !options.empty();
}

}  // namespace

Constraints constraints_of(const Position& position) {
    Constraints constraints = before_any_entry(position);
    EntryIndex index = 0;
    for (const Entry& entry : position.entries) std::visit(EntryReader{constraints, index++}, entry);
    return constraints;
}

Constraints constraints_of(const Position& position, std::span<const EntryIndex> only) {
    Constraints constraints = before_any_entry(position);
    for (const EntryIndex index : only) std::visit(EntryReader{constraints, index}, position.entries[index]);
    return constraints;
}

void place(Holdings& may, Owner owner, CardSet cards) {
    const CardSet kept = may[owner];
    for (CardSet& candidates : may) candidates -= cards;
    may[owner] = kept;
}

CardSet placed_cards(const Holdings& may) {
    CardSet once;
    CardSet twice;
    for (const CardSet candidates : may) {
        twice |= once & candidates;
        once |= candidates;
    }
    return once - twice;
}

bool propagate(const Constraints& constraints, Holdings& may) {
    Holdings before;
    do {
        before = may;
        const CardSet placed = placed_cards(may);
        for (const Slot& slot : constraints.slots) {
            if (!narrow(slot, placed, may)) return false;
        }
        for (const Clause& clause : constraints.clauses) {
            if (!narrow(clause, placed, may)) return false;
        }
    } while (may != before);

    CardSet housed;
    for (const CardSet candidates : may) housed |= candidates;
    return housed == constraints.cards;
}

}  // namespace inquest::deals
