#pragma once

// Actions in words. The rules know no names, so these have "{seat:2}" for a player and "{card:7}" for a card.

#include "games/tangle/actions.hpp"
#include "games/tangle/table.hpp"

namespace inquest::tangle {

// An instruction with no capital and no full stop: "rotate {card:7} to face left".
std::string in_words(const Action& action, const Table& table);

// "“tall”, “dress” and “not hat”", or "nothing".
std::string rules_in_words(std::span<const Route> routes);

}  // namespace inquest::tangle
