#pragma once

#include "games/tangle/actions.hpp"

namespace inquest::tangle {

// The rules know no names, so a text has "{seat:2}" for a player and "{card:7}" for a card.
struct HintStep {
    std::string text;
    std::vector<std::string> reasons;
};
INQUEST_DESCRIBE(HintStep, (text, reasons))

struct Hint {
    // To be shown one at a time: whom to go after, what is known of their suspect, and what to do now.
    std::vector<HintStep> steps;
    Seat rival = 0;
    // What the last step advises. Absent, as is that step, while the seat has nothing to decide.
    std::optional<Action> action;
};
INQUEST_DESCRIBE(Hint, (steps, rival, action))

}  // namespace inquest::tangle
