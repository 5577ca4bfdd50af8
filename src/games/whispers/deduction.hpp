#pragma once

#include "games/whispers/case.hpp"

namespace inquest::whispers {

// Facts go by their places among all the cards' facts, card by card.
struct Deduction {
    std::string conclusion;
    std::vector<int> facts;
    // Earlier steps towards the same answer.
    std::vector<int> steps;
};
INQUEST_DESCRIBE(Deduction, (conclusion, facts, steps))

// For each riddle, the steps to its answer, which is the last one's conclusion. The prologue is taken for
// granted throughout.
std::vector<std::vector<Deduction>> deduce_answers(const Case& file);

}  // namespace inquest::whispers
