#pragma once

// Cards by number, their values, and sets of each.

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/describe.hpp"

namespace inquest::tangle {

// The characters come first, as 35 × height + 7 × clothes + accessory. The non-characters follow.
using Card = int;
inline constexpr int character_count = 105;
inline constexpr int most_cards = 128;

constexpr bool is_character(Card card) { return card >= 0 && card < character_count; }

BOOST_DEFINE_ENUM_CLASS(Trait, height, clothes, accessory)
BOOST_DEFINE_ENUM_CLASS(Value, little, medium, tall, dress, trousers, t_shirt, sweater, no_clothes, necklace,
                        hat, boots, spear, smartphone, cutlery, no_accessory)
inline constexpr int value_count = 15;

// One bit for each Value.
using Values = unsigned;

constexpr Values bit(Value value) { return 1U << static_cast<int>(value); }

constexpr Values values_of(Trait trait) {
    constexpr std::array<Values, 3> of_trait{0b111, 0b11111 << 3, 0b1111111 << 8};
    return of_trait[static_cast<int>(trait)];
}

// A non-character has none.
constexpr Values values_of(Card card) {
    return is_character(card) ? 1U << (card / 35) | 1U << (3 + card / 7 % 5) | 1U << (8 + card % 7) : 0;
}

constexpr int values_shared(Card one, Card other) { return std::popcount(values_of(one) & values_of(other)); }

inline std::vector<Value> list_of(Values values) {
    std::vector<Value> list;
    for (; values != 0; values &= values - 1) list.push_back(static_cast<Value>(std::countr_zero(values)));
    return list;
}

class Cards {
public:
    constexpr Cards() = default;
    explicit Cards(const std::vector<Card>& list) {
        for (const Card card : list) add(card);
    }

    static constexpr Cards first(int count) {
        const auto ones = [](int bits) { return bits >= 64 ? ~Word{} : (Word{1} << bits) - 1; };
        return {ones(count), count > 64 ? ones(count - 64) : 0};
    }

    constexpr void add(Card card) { word(card) |= Word{1} << (card % 64); }
    constexpr void remove(Card card) { word(card) &= ~(Word{1} << (card % 64)); }

    constexpr bool has(Card card) const { return ((card < 64 ? low_ : high_) >> (card % 64) & 1) != 0; }
    constexpr bool empty() const { return (low_ | high_) == 0; }
    constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }

    constexpr Cards operator&(Cards other) const { return {low_ & other.low_, high_ & other.high_}; }
    constexpr Cards operator|(Cards other) const { return {low_ | other.low_, high_ | other.high_}; }
    constexpr Cards operator-(Cards other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }
    constexpr Cards& operator&=(Cards other) { return *this = *this & other; }
    constexpr Cards& operator|=(Cards other) { return *this = *this | other; }
    constexpr Cards& operator-=(Cards other) { return *this = *this - other; }
    bool operator==(const Cards&) const = default;

    // A set is its own iterator: each step drops the lowest card.
    constexpr Cards begin() const { return *this; }
    static constexpr Cards end() { return {}; }
    constexpr Card operator*() const {
        return low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_);
    }
    constexpr void operator++() { low_ != 0 ? low_ &= low_ - 1 : high_ &= high_ - 1; }

    std::vector<Card> list() const {
        std::vector<Card> list;
        list.reserve(size());
        for (const Card card : *this) list.push_back(card);
        return list;
    }

private:
    using Word = std::uint64_t;

    constexpr Cards(Word low, Word high) : low_(low), high_(high) {}
    constexpr Word& word(Card card) { return card < 64 ? low_ : high_; }

    Word low_ = 0;
    Word high_ = 0;
};

inline constexpr Cards characters = Cards::first(character_count);

inline constexpr std::array<Cards, value_count> characters_by_value = [] {
    std::array<Cards, value_count> sets;
    for (Card card = 0; card < character_count; ++card) {
        for (int value = 0; value < value_count; ++value) {
            if ((values_of(card) >> value & 1) != 0) sets[value].add(card);
        }
    }
    return sets;
}();

// The characters that have at least `needed` of the values, which is 1, 2 or 3.
constexpr Cards having(Values values, int needed = 1) {
    Cards one;
    Cards two;
    Cards three;
    for (; values != 0; values &= values - 1) {
        const Cards with = characters_by_value[std::countr_zero(values)];
        three |= two & with;
        two |= one & with;
        one |= with;
    }
    return needed == 1 ? one : needed == 2 ? two : three;
}

constexpr Cards one_value_from(Card card) { return having(values_of(card), 2) - having(values_of(card), 3); }

}  // namespace inquest::tangle
