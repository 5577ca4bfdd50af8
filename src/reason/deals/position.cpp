#include "reason/deals/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace inquest::deals {
namespace {

tl::unexpected<Refusal> malformed(std::string message) {
    return tl::unexpected(Refusal{Refusal::Kind::malformed, std::move(message)});
}

tl::unexpected<Refusal> too_many(std::size_t found, const char* things, int limit) {
    return tl::unexpected(Refusal{Refusal::Kind::too_large,
                                  fmt::format("there are {} {}, and the limit is {}", found, things, limit)});
}

struct EntryCheck {
    int players;
    int cards;

    bool is_player(Owner owner) const { return owner >= 0 && owner < players; }
    bool is_owner(Owner owner) const { return is_player(owner) || (owner >= envelope && owner < max_owners); }
    bool is_card(Card card) const { return card >= 0 && card < cards; }
    bool are_cards(CardSet set) const { return CardSet::below(cards).includes(set); }

    bool operator()(const Hand& hand) const { return is_player(hand.player) && are_cards(hand.cards); }
    bool operator()(const FaceUp& face_up) const { return are_cards(face_up.cards); }
    bool operator()(const Has& has) const { return is_owner(has.owner) && is_card(has.card); }
    bool operator()(const Lacks& lacks) const { return is_owner(lacks.owner) && is_card(lacks.card); }
    bool operator()(const WrongAccusation& wrong) const {
        return is_player(wrong.by) && !wrong.cards.empty() && are_cards(wrong.cards);
    }
    bool operator()(const Guess& guess) const {
        if (!is_player(guess.by) || guess.cards.empty() || !are_cards(guess.cards)) return false;
        if (!OwnerSet::below(players).includes(guess.passed)) return false;
        if (guess.shown_by && !is_player(*guess.shown_by)) return false;
        return !guess.shown ||
               (guess.shown_by && is_card(*guess.shown) && guess.cards.contains(*guess.shown));
    }
    bool operator()(const GuessToAll& guess) const {
        if (!(*this)(Guess{guess.by, guess.cards, guess.passed | guess.showed})) return false;
        return std::ranges::all_of(OwnerSet::below(max_players), [&](Owner player) {
            const std::optional<Card> seen = guess.seen[player];
            return !seen || (guess.showed.contains(player) && is_card(*seen) && guess.cards.contains(*seen));
        });
    }
};

}  // namespace

int Position::cards() const { return std::reduce(category_sizes.begin(), category_sizes.end()); }

CardSet Position::category(int index) const {
    const int first = std::reduce(category_sizes.begin(), category_sizes.begin() + index);
    return CardSet::below(first + category_sizes[index]) - CardSet::below(first);
}

int Position::category_of(Card card) const {
    int index = 0;
    while (card >= category_sizes[index]) card -= category_sizes[index++];
    return index;
}

int Position::undealt() const {
    return cards() - static_cast<int>(category_sizes.size()) -
           std::reduce(hand_sizes.begin(), hand_sizes.end()) - face_down_cards;
}

int Position::size_of(Owner owner) const {
    if (owner == envelope) return static_cast<int>(category_sizes.size());
    if (owner == face_down) return face_down_cards;
    return owner == table ? undealt() : hand_sizes[owner];
}

OwnerSet Position::owners() const {
    OwnerSet owners = OwnerSet::below(players()).with(envelope);
    if (undealt() > 0) owners.insert(table);
    if (face_down_cards > 0) owners.insert(face_down);
    return owners;
}

OwnerSet players_between(int players, Owner by, std::optional<Owner> shown_by) {
    OwnerSet between;
    for (Owner next = (by + 1) % players; next != by && next != shown_by; next = (next + 1) % players) {
        between.insert(next);
    }
    return between;
}

Answer<void> validate(const Position& position) {
    const auto& [categories, hands, entries, face_down_cards] = position;
    if (categories.size() > max_categories) return too_many(categories.size(), "categories", max_categories);
    if (hands.size() > max_players) return too_many(hands.size(), "players", max_players);
    if (entries.size() > max_entries) return too_many(entries.size(), "entries", max_entries);
    if (categories.empty() || std::ranges::min(categories) < 1) return malformed("a category has no cards");
    if (hands.empty()) return malformed("there are no players");
    const auto cards = std::accumulate(categories.begin(), categories.end(), std::size_t{0});
    if (cards > max_cards) return too_many(cards, "cards", max_cards);
    if (std::ranges::min(hands) < 0 || face_down_cards < 0) return malformed("a hand has a negative size");
    if (std::max(std::ranges::max(hands), face_down_cards) > max_cards || position.undealt() < 0) {
        return malformed("the hands need more cards than there are");
    }
    const EntryCheck check{position.players(), position.cards()};
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (!std::visit(check, entries[index])) {
            return malformed(fmt::format("entry {} names a card or an owner that it cannot", index));
        }
    }
    return {};
}

Answer<void> validate(const Position& position, Card card, Owner owner) {
    const EntryCheck check{position.players(), position.cards()};
    if (check(Has{owner, card}) && position.owners().contains(owner)) return {};
    return malformed("there is no such card or owner");
}

}  // namespace inquest::deals
