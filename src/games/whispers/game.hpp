#pragma once

#include "core/game.hpp"

namespace inquest::whispers {

const Game& game();
Authoring authoring();

}  // namespace inquest::whispers
