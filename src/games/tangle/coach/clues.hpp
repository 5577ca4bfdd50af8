#pragma once

#include <span>

#include "games/tangle/events.hpp"
#include "games/tangle/knowledge.hpp"

namespace inquest::tangle {

// Why a rival's suspect can be only what the notebook says: a sentence for each thing that narrowed it,
// with how many cards that left.
std::vector<std::string> clues_about(Seat rival, const Knowledge& knowledge, std::span<const Event> events);

}  // namespace inquest::tangle
