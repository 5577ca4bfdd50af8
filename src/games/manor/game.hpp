#pragma once

#include "core/game.hpp"

namespace inquest::manor {

const Game& game();

}  // namespace inquest::manor
