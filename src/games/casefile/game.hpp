#pragma once

#include "core/game.hpp"

namespace inquest::casefile {

const Game& game();

}  // namespace inquest::casefile
