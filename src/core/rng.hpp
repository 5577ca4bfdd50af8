#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace inquest {

// The secret from which all of a table's chance follows.
struct Seed {
    std::array<unsigned char, 32> bytes{};

    static Seed from_system();
    static Seed from_number(std::uint64_t number);
    static std::optional<Seed> from_hex(std::string_view hex);

    std::string hex() const;

    // An unrelated seed for one purpose, so that drawing more for one never shifts another.
    Seed branch(std::string_view purpose, std::uint64_t index = 0) const;
};

// ChaCha20 with its own shuffle and ranges, because the standard ones differ between platforms
// and saved games must replay everywhere.
class Rng {
public:
    explicit Rng(const Seed& seed) : key_(seed) {}

    std::uint64_t next();

    // Uniform over 0 to bound - 1.
    int below(int bound);

    bool one_in(int chances) { return below(chances) == 0; }

    template <std::ranges::random_access_range Items>
    std::ranges::range_value_t<Items> pick(const Items& items) {
        assert(!std::ranges::empty(items));
        return items[below(std::ranges::ssize(items))];
    }

    template <std::ranges::random_access_range Items>
    void shuffle(Items& items) {
        for (int left = std::ranges::ssize(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    Seed key_;
    std::uint64_t blocks_ = 0;
    std::array<unsigned char, 64> block_{};
    std::size_t used_ = block_.size();
};

}  // namespace inquest
