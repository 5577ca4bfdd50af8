#pragma once

#include <optional>

namespace inquest {

// A place at a table, counted from 0 in turn order.
using Seat = int;

// Whoever is looking at a table: a seat, or nobody for a spectator.
using Viewer = std::optional<Seat>;

inline constexpr Viewer spectator = std::nullopt;
inline constexpr int most_seats = 8;

}  // namespace inquest
