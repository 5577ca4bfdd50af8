#pragma once

#include "games/foxtrail/actions.hpp"

namespace inquest::foxtrail {

struct Hint {
    std::vector<Clue> clues;
    // The face-up suspects who fit every clue, and those who do not.
    std::vector<Card> possible;
    std::vector<Alibi> alibis;
    // How many hidden suspects might be the thief: all of them, or none.
    int hidden = 0;
    // What the best bot would do, if it is this seat's move.
    std::optional<Action> advice;
};
INQUEST_DESCRIBE(Hint, (clues, possible, alibis, hidden, advice))

// A clue, and the suspects, hidden or not, whom it was the first to rule out.
struct Lesson {
    Clue clue;
    std::vector<Card> ruled_out;
};
INQUEST_DESCRIBE(Lesson, (clue, ruled_out))

struct Review {
    std::vector<Lesson> lessons;
    // Those who fit every clue, the thief among them.
    std::vector<Card> left;
    // Those who were cleared while they still fitted.
    std::vector<Card> cleared_too_soon;
};
INQUEST_DESCRIBE(Review, (lessons, left, cleared_too_soon))

}  // namespace inquest::foxtrail
