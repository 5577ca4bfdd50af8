#pragma once

#include "core/game.hpp"

namespace inquest::whispers {

const Game& game();

}  // namespace inquest::whispers
