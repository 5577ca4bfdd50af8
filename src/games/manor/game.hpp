#pragma once

#include "core/game.hpp"

namespace inquest::manor {

const Game& game();
Authoring authoring();

}  // namespace inquest::manor
