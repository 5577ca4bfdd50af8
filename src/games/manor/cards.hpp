#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/describe.hpp"

namespace inquest::manor {

// A card's place in the scene's list. Rooms come first, so a room's number is also its card's.
using Card = int;
using Room = Card;

BOOST_DEFINE_ENUM_CLASS(Category, room, suspect, weapon, motive)

class Cards {
public:
    static constexpr int capacity = 64;

    Cards() = default;
    explicit Cards(const std::vector<Card>& cards) {
        for (const Card card : cards) add(card);
    }

    void add(Card card) { bits_ |= std::uint64_t{1} << card; }
    bool has(Card card) const { return card >= 0 && card < capacity && (bits_ >> card & 1) != 0; }
    bool empty() const { return bits_ == 0; }
    int size() const { return std::popcount(bits_); }
    Card first() const { return std::countr_zero(bits_); }

    std::vector<Card> list() const {
        std::vector<Card> cards;
        for (std::uint64_t rest = bits_; rest != 0; rest &= rest - 1) cards.push_back(std::countr_zero(rest));
        return cards;
    }

    Cards operator&(Cards other) const { return of_bits(bits_ & other.bits_); }
    Cards operator|(Cards other) const { return of_bits(bits_ | other.bits_); }
    Cards operator-(Cards other) const { return of_bits(bits_ & ~other.bits_); }
    Cards& operator|=(Cards other) { return *this = *this | other; }
    bool operator==(const Cards&) const = default;

private:
    static Cards of_bits(std::uint64_t bits) {
        Cards cards;
        cards.bits_ = bits;
        return cards;
    }

    std::uint64_t bits_ = 0;
};

// One card of each category: a guess, an accusation or the contents of the envelope.
struct Theory {
    Card suspect = 0;
    Card weapon = 0;
    Room room = 0;
    std::optional<Card> motive;

    // From one card of each category in play, in the order of Category.
    static Theory of(const std::vector<Card>& cards) {
        return {cards[1], cards[2], cards[0], cards.size() > 3 ? std::optional(cards[3]) : std::nullopt};
    }

    Cards cards() const {
        Cards named;
        for (const Card card : {suspect, weapon, room, motive.value_or(room)}) named.add(card);
        return named;
    }

    bool operator==(const Theory&) const = default;
};
INQUEST_DESCRIBE(Theory, (suspect, weapon, room, motive))

}  // namespace inquest::manor
