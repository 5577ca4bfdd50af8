#pragma once

// The wood: open ground, with the detectives' camp in the middle and twelve sites that hide a clue.

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "core/describe.hpp"

namespace inquest::foxtrail {

struct Square {
    int x = 0;
    int y = 0;
    bool operator==(const Square&) const = default;
};
INQUEST_DESCRIBE(Square, (x, y))

inline constexpr int board_size = 18;
inline constexpr int trail_length = 36;

// The camp and the sites are two squares by two, and are given by their top left square.
inline constexpr Square camp{8, 8};
inline constexpr std::array<Square, 12> sites{{{8, 4},
                                               {12, 10},
                                               {5, 11},
                                               {9, 14},
                                               {13, 5},
                                               {3, 4},
                                               {0, 8},
                                               {16, 11},
                                               {11, 0},
                                               {5, 16},
                                               {1, 14},
                                               {15, 1}}};

// An index into `sites`.
using Site = int;
using Sites = std::bitset<sites.size()>;

// The steps to a site's nearest square, over open ground.
int steps_to(Site site, Square from);

std::optional<Site> site_at(Square square, Sites among);

// The squares stepped on, after the one where the pawn stands.
using Path = std::vector<Square>;

// A shortest path to each square within so many steps, nearest first. A site that still has its clue
// ends a path.
std::vector<Path> paths_from(Square start, int steps, Sites unsearched);

}  // namespace inquest::foxtrail
