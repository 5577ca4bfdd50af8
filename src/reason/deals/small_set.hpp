#pragma once

#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace inquest::deals {

// A set of numbers from 0 to 63 in one word, iterated in rising order. `Tag` keeps kinds of set apart.
template <class Tag>
class SmallSet {
public:
    class Iterator {
    public:
        using value_type = int;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::forward_iterator_tag;
        using pointer = void;
        using reference = int;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr int operator*() const { return std::countr_zero(rest_); }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_ = 0;
    };

    constexpr SmallSet() = default;
    constexpr SmallSet(std::initializer_list<int> members) {
        for (const int member : members) insert(member);
    }

    static constexpr SmallSet from_bits(std::uint64_t bits) {
        SmallSet set;
        set.bits_ = bits;
        return set;
    }
    template <class Range>
    static constexpr SmallSet of(const Range& members) {
        SmallSet set;
        for (const int member : members) set.insert(member);
        return set;
    }
    // The numbers from 0 up to, but not including, `end`.
    static constexpr SmallSet below(int end) {
        return from_bits(end >= 64 ? ~std::uint64_t{0} : bit(end) - 1);
    }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int front() const { return std::countr_zero(bits_); }
    constexpr bool contains(int member) const { return (bits_ & bit(member)) != 0; }
    constexpr bool includes(SmallSet other) const { return (other.bits_ & ~bits_) == 0; }
    constexpr bool meets(SmallSet other) const { return (bits_ & other.bits_) != 0; }
    constexpr SmallSet with(int member) const { return from_bits(bits_ | bit(member)); }
    constexpr SmallSet without(int member) const { return from_bits(bits_ & ~bit(member)); }
    constexpr Iterator begin() const { return Iterator(bits_); }
    constexpr Iterator end() const { return Iterator(); }

    constexpr void insert(int member) { bits_ |= bit(member); }
    constexpr void erase(int member) { bits_ &= ~bit(member); }
    constexpr SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
    constexpr SmallSet& operator&=(SmallSet other) { return *this = *this & other; }
    constexpr SmallSet& operator-=(SmallSet other) { return *this = *this - other; }

    friend constexpr SmallSet operator|(SmallSet a, SmallSet b) { return from_bits(a.bits_ | b.bits_); }
    friend constexpr SmallSet operator&(SmallSet a, SmallSet b) { return from_bits(a.bits_ & b.bits_); }
    friend constexpr SmallSet operator-(SmallSet a, SmallSet b) { return from_bits(a.bits_ & ~b.bits_); }
    constexpr auto operator<=>(const SmallSet&) const = default;

private:
    static constexpr std::uint64_t bit(int member) { return std::uint64_t{1} << member; }

    std::uint64_t bits_ = 0;
};

}  // namespace inquest::deals
