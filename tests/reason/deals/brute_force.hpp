#pragma once

// The definition of "a deal fits", written without any of the solver's code.

#include <algorithm>
#include <span>
#include <vector>

#include "reason/deals/position.hpp"

namespace inquest::deals::testing {

struct IsTrueOf {
    const Holdings& deal;

    bool operator()(const Hand& hand) const { return deal[hand.player] == hand.cards; }
    bool operator()(const FaceUp& face_up) const { return deal[table] == face_up.cards; }
    bool operator()(const WrongAccusation& wrong) const { return !deal[envelope].includes(wrong.cards); }
    bool operator()(const Has& has) const { return deal[has.owner].contains(has.card); }
    bool operator()(const Lacks& lacks) const { return !deal[lacks.owner].contains(lacks.card); }
    bool operator()(const Guess& guess) const {
        if (std::ranges::any_of(guess.passed, [&](Owner player) { return deal[player].meets(guess.cards); }))
            return false;
        if (guess.shown) return deal[*guess.shown_by].contains(*guess.shown);
        return !guess.shown_by || deal[*guess.shown_by].meets(guess.cards);
    }
    bool operator()(const GuessToAll& guess) const {
        return (*this)(Guess{guess.by, guess.cards, guess.passed}) &&
               std::ranges::all_of(guess.showed, [&](Owner player) {
                   return (*this)(Guess{guess.by, guess.cards, {}, player, guess.seen[player]});
               });
    }
};

inline bool fits(const Position& position, const Holdings& deal) {
    CardSet dealt;
    int cards = 0;
    for (const CardSet held : deal) {
        dealt |= held;
        cards += held.size();
    }
    if (dealt != CardSet::below(position.cards()) || cards != position.cards()) return false;
    if (deal[face_down].size() != position.face_down_cards) return false;
    for (Owner player = 0; player < position.players(); ++player) {
        if (deal[player].size() != position.hand_sizes[player]) return false;
    }
    for (int index = 0; index < std::ssize(position.category_sizes); ++index) {
        if ((deal[envelope] & position.category(index)).size() != 1) return false;
    }
    return std::ranges::all_of(position.entries,
                               [&](const Entry& entry) { return std::visit(IsTrueOf{deal}, entry); });
}

inline void list_deals(const Position& position, Card card, Holdings& deal, std::vector<Holdings>& found) {
    if (card == position.cards()) {
        if (fits(position, deal)) found.push_back(deal);
        return;
    }
    for (const Owner owner : position.owners()) {
        const bool full = owner == envelope ? deal[owner].meets(position.category(position.category_of(card)))
                          : owner == table  ? deal[owner].size() == position.undealt()
                          : owner == face_down ? deal[owner].size() == position.face_down_cards
                                               : deal[owner].size() == position.hand_sizes[owner];
        if (full) continue;
        deal[owner].insert(card);
        list_deals(position, card + 1, deal, found);
        deal[owner].erase(card);
    }
}

inline std::vector<Holdings> all_deals(const Position& position) {
    std::vector<Holdings> found;
    Holdings deal;
    list_deals(position, 0, deal, found);
    return found;
}

inline Position with_only(Position position, std::span<const EntryIndex> kept) {
    const std::vector<Entry> entries = std::move(position.entries);
    position.entries.clear();
    for (const EntryIndex index : kept) position.entries.push_back(entries.at(index));
    return position;
}

}  // namespace inquest::deals::testing
