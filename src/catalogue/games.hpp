#pragma once

#include "core/game.hpp"

namespace inquest {

Games all_games();

}  // namespace inquest
