#pragma once

#include "core/game.hpp"

namespace inquest::foxtrail {

const Game& game();

}  // namespace inquest::foxtrail
