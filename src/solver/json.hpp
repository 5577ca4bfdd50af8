#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/report.hpp"

namespace inquest::solver {

struct Solution {
    std::vector<std::string> cards;
    double odds = 0;
};
INQUEST_DESCRIBE(Solution, (cards, odds))

struct Reason {
    std::string text;
    int depth = 0;
};
INQUEST_DESCRIBE(Reason, (text, depth))

struct Why {
    bool proved = false;
    std::string verdict;
    std::vector<Reason> steps;
    std::vector<std::string> open;
    // The labels of the entries that the steps rest on.
    std::vector<std::string> rests_on;
};
INQUEST_DESCRIBE(Why, (proved, verdict, steps, open, rests_on))

struct NamedGuess {
    std::vector<std::string> guess;
};
INQUEST_DESCRIBE(NamedGuess, (guess))

// What `inquest solve --json` gives for a file.
struct Solved {
    std::string file;
    std::string deals;
    bool solved = false;
    // An object for each card's name, with a number for each owner's.
    Json odds;
    std::vector<Solution> solutions;
    int remaining = 0;
    std::optional<Why> why;
    std::optional<NamedGuess> advice;
};
INQUEST_DESCRIBE(Solved, (file, deals, solved, odds, solutions, remaining, why, advice))

Solved solved_of(const Notes& notes, const Report& report);
Why why_of(const Notes& notes, const deals::Explanation& explanation);

}  // namespace inquest::solver
