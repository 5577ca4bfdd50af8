#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <vector>

namespace inquest::deals {

struct Key {
    std::uint64_t first = 0;
    std::uint64_t second = 0;

    static Key of(std::integral auto first, std::integral auto second) {
        return {static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(second)};
    }
    bool operator==(const Key&) const = default;
};

// Gives each new key the next number. It is an open-addressed hash table that forgets its keys at no
// cost, which an automaton's builder does at every layer.
class Numbering {
public:
    static constexpr int usual_size = 128;

    Numbering() : numbers_(usual_size, -1) { keys_.reserve(usual_size); }

    int size() const { return size_; }
    Key key(int number) const { return keys_[number]; }

    // From now on every key is new again. The numbers already given stay valid.
    void forget() { oldest_ = size_; }

    int number(Key key) {
        int& found = find(key);
        if (found >= oldest_) return found;
        found = size_++;
        keys_.push_back(key);
        if (static_cast<std::size_t>(size_ - oldest_) * 4 > numbers_.size()) grow();
        return size_ - 1;
    }

private:
    int& find(Key key) {
        const std::size_t mask = numbers_.size() - 1;
        std::size_t at = (key.first * 0x9E37'79B9'7F4A'7C15 + key.second * 0xD6E8'FEB8'6659'FD93) >> shift_;
        while (numbers_[at] >= oldest_ && keys_[numbers_[at]] != key) at = (at + 1) & mask;
        return numbers_[at];
    }

    void grow() {
        numbers_.assign(numbers_.size() * 4, -1);
        shift_ -= 2;
        for (int number = oldest_; number < size_; ++number) find(keys_[number]) = number;
    }

    std::vector<Key> keys_;
    std::vector<int> numbers_;
    int shift_ = 64 - std::countr_zero(unsigned{usual_size});
    int size_ = 0;
    int oldest_ = 0;
};

}  // namespace inquest::deals
