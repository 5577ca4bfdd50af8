#pragma once

// The final report: its questions, their answers, and the endings that follow.

#include "games/casefile/pages.hpp"
#include "games/casefile/text.hpp"
#include "reason/logic/vocabulary.hpp"

namespace inquest::casefile {

inline constexpr int most_citations = 8;

// A piece of text, which may be empty, stands before and after each blank.
struct Sentence {
    std::vector<std::string> texts;
    // The name of the word list that fills each.
    std::vector<std::string> blanks;
};
INQUEST_DESCRIBE(Sentence, (texts, blanks))

struct Citing {
    // The two sides of a lead count as one.
    int most = 0;
    // For a right answer that the cited papers prove, on top of its own.
    int points = 0;
};
INQUEST_DESCRIBE(Citing, (most, points))

// A question of the final report, as players see it. It has either options or a sentence.
struct Asked {
    std::string ask;
    std::vector<std::string> options;
    bool main = false;
    int points = 0;
    std::optional<Sentence> sentence;
    std::optional<Citing> citing;
};
INQUEST_DESCRIBE(Asked, (ask, options, main, points, sentence, citing))

// An option, or a word for a blank.
struct Candidate {
    std::string text;
    // What would be so if it were right, in a question that has logic.
    std::optional<logic::Term> meaning;
    // A word is offered once the team has read a paper that mentions it, by its text or one of these.
    std::vector<std::string> also_called;
    Pages mentions;
};

// One thing to pick: an option, or the word for one blank.
struct Gap {
    std::vector<Candidate> candidates;
    int answer = 0;

    const Candidate& right() const { return candidates[answer]; }
};

struct Evidence {
    Pages pages;
    Origin origin;
};

struct Puzzle {
    Asked asked;
    std::string name;
    // It stays hidden until the answers in earlier parts are locked.
    int part = 1;
    std::vector<Gap> gaps;
    // Any one of these is enough. With logic they are derived, the shortest first.
    std::vector<Evidence> evidence;
    Origin origin;

    bool has_logic() const { return gaps.front().right().meaning.has_value(); }
};

struct Epilogue {
    struct Picked {
        int puzzle = 0;
        int gap = 0;
        int candidate = 0;
    };
    std::optional<bool> passed;
    // Places in Case::puzzles.
    std::vector<int> right;
    std::vector<int> wrong;
    std::vector<Picked> answered;
    Pages seen;
    Pages unseen;
    Text text;
};

}  // namespace inquest::casefile
