#pragma once

#include "solver/assistant/pad.hpp"

namespace inquest::solver::assistant {

struct Repair {
    int turn = 0;
    // Absent if the turn is to be dropped.
    std::optional<Turn> replacement;
};
INQUEST_DESCRIBE(Repair, (turn, replacement))

// Entries that no deal fits, from which none can be dropped.
struct Clash {
    std::vector<int> turns;
    bool hand = false;
    bool face_up = false;
    // Some deal fits all the notes after any one of these, unless there are `more` mistakes. Then each is
    // checked only as far as the last of `turns`.
    std::vector<Repair> repairs;
    bool more = false;
};
INQUEST_DESCRIBE(Clash, (turns, hand, face_up, repairs, more))

// `position` is the pad's, and `conflict` is what `deals::find_conflict` found in it.
Clash clash_of(const Pad& pad, const deals::Position& position,
               const std::vector<deals::EntryIndex>& conflict);

}  // namespace inquest::solver::assistant
