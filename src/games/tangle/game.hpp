#pragma once

#include "core/game.hpp"

namespace inquest::tangle {

const Game& game();

}  // namespace inquest::tangle
