#pragma once

#include <bitset>

#include "content/field.hpp"

namespace inquest::casefile {

inline constexpr int most_pages = 256;
inline constexpr int most_traces = 64;

// Places in Case::pages and Case::traces.
using PageId = int;
using TraceId = int;
using Pages = std::bitset<most_pages>;
using Traces = std::bitset<most_traces>;

inline constexpr PageId briefing = 0;

using content::Origin;
using content::problem_at;

}  // namespace inquest::casefile
