#pragma once

// Seeded positions for the tests and the benchmark.

#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

#include "reason/deals/position.hpp"

namespace inquest::deals::testing {

// Uses only the engine's own output, which is the same on every platform.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    int below(int end) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(end)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool one_in(int chances) { return below(chances) == 0; }
    Card pick(CardSet cards) { return *std::next(cards.begin(), below(cards.size())); }

private:
    std::mt19937_64 engine_;
};

inline CardSet one_of_each(const Position& position, Dice& dice, CardSet avoiding = {}) {
    CardSet cards;
    for (int index = 0; index < std::ssize(position.category_sizes); ++index) {
        cards.insert(dice.pick(position.category(index) - avoiding));
    }
    return cards;
}

inline Holdings random_deal(const Position& position, Dice& dice) {
    Holdings deal;
    deal[envelope] = one_of_each(position, dice);
    deal[table] = CardSet::below(position.cards()) - deal[envelope];
    for (const Owner owner : position.owners() - OwnerSet{envelope, table}) {
        while (deal[owner].size() < position.size_of(owner)) {
            deal[owner].insert(dice.pick(deal[table]));
            deal[table] -= deal[owner];
        }
    }
    return deal;
}

// The guess as it turns out, with the card that was shown.
inline Guess answered(const Position& position, const Holdings& deal, Owner by, CardSet cards, Dice& dice) {
    Guess guess{by, cards};
    for (int step = 1; step < position.players() && !guess.shown_by; ++step) {
        const Owner asked = (by + step) % position.players();
        if (!deal[asked].meets(cards)) continue;
        guess.shown_by = asked;
        guess.shown = dice.pick(deal[asked] & cards);
    }
    guess.passed = players_between(position.players(), by, guess.shown_by);
    return guess;
}

// The same where everyone who can shows a card. `witness` sees those shown to them or by them.
inline GuessToAll answered_by_all(const Position& position, const Holdings& deal, Owner by, CardSet cards,
                                  std::optional<Owner> witness, Dice& dice) {
    GuessToAll guess{by, cards};
    for (const Owner asked : OwnerSet::below(position.players()).without(by)) {
        (deal[asked].meets(cards) ? guess.showed : guess.passed).insert(asked);
        if (deal[asked].meets(cards) && (witness == by || witness == asked))
            guess.seen[asked] = dice.pick(deal[asked] & cards);
    }
    return guess;
}

struct Game {
    std::vector<int> category_sizes;
    int players = 0;
    int turns = 0;
    bool onlooker = false;
    bool everyone_shows = false;
    int face_down = 0;
};

// The first player's notes, or an onlooker's, when everyone guesses among cards they have not been shown.
inline Position played(const Game& game, std::uint64_t seed) {
    Dice dice(seed);
    Position position{game.category_sizes, std::vector<int>(game.players), {}, game.face_down};
    for (int dealt = 0; position.undealt() > 0; ++dealt) ++position.hand_sizes[dealt % game.players];
    const Holdings deal = random_deal(position, dice);
    if (!game.onlooker) position.entries.emplace_back(Hand{0, deal[0]});

    Holdings seen;
    for (int turn = 0; turn < game.turns; ++turn) {
        const Owner by = turn % game.players;
        const CardSet cards = one_of_each(position, dice, seen[by]);
        if (game.everyone_shows) {
            const auto witness = game.onlooker ? std::nullopt : std::optional(0);
            position.entries.emplace_back(answered_by_all(position, deal, by, cards, witness, dice));
            continue;
        }
        Guess guess = answered(position, deal, by, cards, dice);
        if (guess.shown) seen[by].insert(*guess.shown);
        if (game.onlooker || (by != 0 && guess.shown_by != 0)) guess.shown.reset();
        position.entries.emplace_back(guess);
    }
    return position;
}

// An entry of any kind that is true of the deal.
inline Entry true_entry(const Position& position, const Holdings& deal, Dice& dice) {
    const Owner player = dice.below(position.players());
    const int kind = dice.below(20);
    if (kind == 0) return Hand{player, deal[player]};
    if (kind == 1) return FaceUp{deal[table]};
    const CardSet cards = one_of_each(position, dice);
    if (kind < 6 && cards != deal[envelope]) return WrongAccusation{player, cards};
    if (kind < 8) {
        const Owner owner = dice.one_in(4) ? envelope : player;
        const Card card = dice.below(position.cards());
        return deal[owner].contains(card) ? Entry(Has{owner, card}) : Entry(Lacks{owner, card});
    }
    Guess guess = answered(position, deal, player, cards, dice);
    if (!dice.one_in(6)) guess.shown.reset();
    if (dice.one_in(2)) guess.passed = {};
    return guess;
}

// Any shape of up to 10 cards, with empty hands and undealt cards. With `mistakes`, some entries are
// true of another deal instead.
inline Position small_position(std::uint64_t seed, bool mistakes) {
    Dice dice(seed);
    Position position;
    for (int left = dice.between(4, 10); left > 0; left -= position.category_sizes.back()) {
        position.category_sizes.push_back(std::min(left, dice.one_in(8) ? 1 : dice.between(2, 5)));
    }
    position.hand_sizes.resize(dice.between(1, 5));
    const int undealt = dice.one_in(3) ? dice.between(1, 2) : 0;
    while (position.undealt() > undealt) ++position.hand_sizes[dice.below(position.players())];

    const Holdings deal = random_deal(position, dice);
    for (int left = dice.below(12); left > 0; --left) {
        const bool mistaken = mistakes && dice.one_in(4);
        position.entries.push_back(true_entry(position, mistaken ? random_deal(position, dice) : deal, dice));
    }
    return position;
}

// A small position with up to three cards face down, and guesses that everyone answers among its entries.
inline Position small_edition(std::uint64_t seed, bool mistakes) {
    Dice dice(seed);
    Position position = small_position(seed, false);
    position.entries.clear();
    for (int left = dice.below(4); left > 0; --left) {
        int& size = position.hand_sizes[dice.below(position.players())];
        if (size == 0) continue;
        --size;
        ++position.face_down_cards;
    }
    const Holdings truth = random_deal(position, dice);
    for (int left = dice.below(8); left > 0; --left) {
        const Holdings deal = mistakes && dice.one_in(4) ? random_deal(position, dice) : truth;
        const int kind = dice.below(6);
        if (kind == 0 && position.face_down_cards > 0) {
            const Card card = dice.below(position.cards());
            position.entries.push_back(deal[face_down].contains(card) ? Entry(Has{face_down, card})
                                                                      : Entry(Lacks{face_down, card}));
        } else if (kind < 3) {
            position.entries.push_back(true_entry(position, deal, dice));
        } else {
            const Owner by = dice.below(position.players());
            position.entries.emplace_back(
                answered_by_all(position, deal, by, one_of_each(position, dice), 0, dice));
        }
    }
    return position;
}

}  // namespace inquest::deals::testing
