#pragma once

#include <optional>

#include "reason/deals/proving/board.hpp"

namespace inquest::deals {

// A contradiction that comes of too many cards for too little room: `Rule::overfull` or `Rule::crowded`.
std::optional<Step> counting_argument(const Board& board);

}  // namespace inquest::deals
