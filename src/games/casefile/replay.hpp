#pragma once

// What really happened, step by step on the case's plan. Only the review holds it.

#include "games/casefile/text.hpp"

namespace inquest::casefile {

// Each place is one of the plan's areas.
struct Whereabouts {
    std::string who;
    int was = 0;
    std::optional<int> said;
    bool dead = false;
};
INQUEST_DESCRIBE(Whereabouts, (who, was, said, dead))

struct ReplayStep {
    std::string when;
    Text text;
    std::vector<Whereabouts> people;
};
INQUEST_DESCRIBE(ReplayStep, (when, text, people))

struct Replay {
    std::vector<Area> areas;
    std::vector<ReplayStep> steps;
};
INQUEST_DESCRIBE(Replay, (areas, steps))

}  // namespace inquest::casefile
