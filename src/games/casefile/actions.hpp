#pragma once

#include "games/casefile/scene.hpp"

namespace inquest::casefile {

struct Follow {
    int lead = 0;
};
INQUEST_DESCRIBE(Follow, (lead))

// Dig Deeper. It spends the lead's own skill, or a Wild token when there is none.
struct Dig {
    int lead = 0;
};
INQUEST_DESCRIBE(Dig, (lead))

struct Choose {
    std::string paper;
};
INQUEST_DESCRIBE(Choose, (paper))

struct WriteReport {};
INQUEST_DESCRIBE(WriteReport, ())

// One of the case's own actions.
struct Perform {
    std::string action;
};
INQUEST_DESCRIBE(Perform, (action))

struct SecondLook {
    int lead = 0;
};
INQUEST_DESCRIBE(SecondLook, (lead))

struct Favour {};
INQUEST_DESCRIBE(Favour, ())

struct Improvise {
    Skill skill = Skill::research;
};
INQUEST_DESCRIBE(Improvise, (skill))

struct Rally {
    Investigator investigator = Investigator::brandt;
};
INQUEST_DESCRIBE(Rally, (investigator))

struct EndDay {};
INQUEST_DESCRIBE(EndDay, ())

// Gives up the days that are left, and goes to the final report.
struct CloseCase {};
INQUEST_DESCRIBE(CloseCase, ())

struct FileSignature {
    std::string code;
};
INQUEST_DESCRIBE(FileSignature, (code))

struct AskForHint {};
INQUEST_DESCRIBE(AskForHint, ())

// Puts a paper against a line of testimony, which is a place in the text of its own paper.
struct Confront {
    std::string paper;
    int line = 0;
    std::string with;
};
INQUEST_DESCRIBE(Confront, (paper, line, with))

// With neither an option nor words, it is "I don't know".
struct Answer {
    // The place of an option among its question's, from 0.
    std::optional<int> option;
    // One for each blank.
    std::optional<std::vector<std::string>> words;
    // The names of papers.
    std::optional<std::vector<std::string>> cites;

    bool operator==(const Answer&) const = default;
};
INQUEST_DESCRIBE(Answer, (option, words, cites))

// One answer for each question that has been shown, in order. Any that are still hidden go unanswered.
struct Submit {
    std::vector<Answer> answers;
};
INQUEST_DESCRIBE(Submit, (answers))

// Fixes the same answers for good, and shows the next part of the report.
struct Lock {
    std::vector<Answer> answers;
};
INQUEST_DESCRIBE(Lock, (answers))

struct Vote {
    bool agree = false;
};
INQUEST_DESCRIBE(Vote, (agree))

using Action = std::variant<Follow, Dig, Choose, WriteReport, Perform, SecondLook, Favour, Improvise, Rally,
                            EndDay, CloseCase, FileSignature, AskForHint, Submit, Vote, Confront, Lock>;

}  // namespace inquest::casefile
