#pragma once

#include "core/rng.hpp"
#include "games/tangle/outlook.hpp"

namespace inquest::tangle {

Action play_randomly(const Outlook& outlook, Rng& rng);
Action play_casually(const Outlook& outlook, Rng& rng);
Action play_best(const Outlook& outlook, Rng& rng);

}  // namespace inquest::tangle
