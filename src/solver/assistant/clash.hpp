#pragma once

#include "solver/assistant/pad.hpp"
#include "solver/report.hpp"

namespace inquest::solver::assistant {

struct Repair {
    int turn = 0;
    // Absent if the turn is to be dropped.
    std::optional<Turn> replacement;
};
INQUEST_DESCRIBE(Repair, (turn, replacement))

// The owner `to` has so many more cards than the pad says, and `from` so many fewer.
struct Resize {
    int from = 0;
    int to = 0;
    int cards = 0;
};
INQUEST_DESCRIBE(Resize, (from, to, cards))

// Entries that no deal fits, from which none can be dropped.
struct Clash {
    std::vector<int> turns;
    bool hand = false;
    bool face_up = false;
    // Some deal fits all the notes after any one of these, unless there are `more` mistakes. Then each is
    // checked only as far as the last of `turns`.
    std::vector<Repair> repairs;
    bool more = false;
    // Some deal fits all the notes after any one of these.
    std::vector<Resize> resizes;
};
INQUEST_DESCRIBE(Clash, (turns, hand, face_up, repairs, more, resizes))

// `notes` are the pad's, and `failure` is their contradiction.
Clash clash_of(const Pad& pad, const Notes& notes, const Failure& failure);

}  // namespace inquest::solver::assistant
