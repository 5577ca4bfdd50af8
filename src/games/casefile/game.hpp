#pragma once

#include "core/game.hpp"

namespace inquest::casefile {

const Game& game();
Authoring authoring();

}  // namespace inquest::casefile
