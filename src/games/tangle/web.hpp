#pragma once

#include <cstdlib>
#include <span>

#include "games/tangle/scene.hpp"

namespace inquest::tangle {

// Clockwise.
BOOST_DEFINE_ENUM_CLASS(Facing, up, right, down, left)
inline constexpr std::array facings{Facing::up, Facing::right, Facing::down, Facing::left};

constexpr Facing turned(Facing facing, int quarters) {
    return static_cast<Facing>((static_cast<int>(facing) + quarters) % 4);
}

constexpr Spot step_toward(Facing facing) {
    constexpr std::array<Spot, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<int>(facing)];
}

inline constexpr Spot centre{0, 0};

inline bool beside(Spot one, Spot other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y) == 1;
}

inline std::array<Spot, 4> neighbours(Spot spot) {
    return {spot + Spot{0, -1}, spot + Spot{1, 0}, spot + Spot{0, 1}, spot + Spot{-1, 0}};
}

// What everyone can see at one spot. It never holds a face-down card's number or facing.
struct Cell {
    // A card is `unknown` only in a preview, which cannot tell what turning it up will show.
    enum class Shows : std::uint8_t { gap, headquarters, back, face, unknown };

    Shows shows = Shows::gap;
    bool modified = false;
    std::uint8_t card = 0;
    std::uint8_t quarters = 0;

    static Cell face_up(Card card, Facing facing) {
        return {Shows::face, false, static_cast<std::uint8_t>(card), static_cast<std::uint8_t>(facing)};
    }

    bool is_face_up() const { return shows == Shows::face; }
    bool is_card() const { return shows != Shows::gap && shows != Shows::headquarters; }
    Facing facing() const { return static_cast<Facing>(quarters); }
    void face(Facing facing) { quarters = static_cast<std::uint8_t>(facing); }
    bool operator==(const Cell&) const = default;
};

class Web {
public:
    // The largest web that is dealt, and one ring of added cards.
    static constexpr int reach = 3;
    static constexpr int side = 2 * reach + 1;
    static constexpr int area = side * side;

    static bool within(Spot spot, int radius) {
        return spot.x >= -radius && spot.x <= radius && spot.y >= -radius && spot.y <= radius;
    }
    static int index_of(Spot spot) { return (spot.y + reach) * side + spot.x + reach; }

    // Every spot, row by row.
    static constexpr std::array<Spot, area> spots = [] {
        std::array<Spot, area> all;
        for (int index = 0; index < area; ++index) all[index] = {index % side - reach, index / side - reach};
        return all;
    }();

    // Beyond the edge there are gaps.
    Cell at(Spot spot) const { return within(spot, reach) ? cells_[index_of(spot)] : Cell{}; }
    Cell& operator[](Spot spot) { return cells_[index_of(spot)]; }

    bool operator==(const Web&) const = default;

private:
    std::array<Cell, area> cells_{};
};

class Spots {
public:
    void add(Spot spot) { bits_ |= std::uint64_t{1} << Web::index_of(spot); }
    bool has(Spot spot) const { return (bits_ >> Web::index_of(spot) & 1) != 0; }
    void operator|=(Spots other) { bits_ |= other.bits_; }

private:
    std::uint64_t bits_ = 0;
};

}  // namespace inquest::tangle
