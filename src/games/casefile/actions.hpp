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

// The place of an option among its question's, from 0, or nothing for "I don't know".
struct Answer {
    std::optional<int> option;
};
INQUEST_DESCRIBE(Answer, (option))

// One answer for each question of the final report, in order.
struct Submit {
    std::vector<Answer> answers;
};
INQUEST_DESCRIBE(Submit, (answers))

struct Vote {
    bool agree = false;
};
INQUEST_DESCRIBE(Vote, (agree))

using Action = std::variant<Follow, Dig, Choose, WriteReport, Perform, SecondLook, Favour, Improvise, Rally,
                            EndDay, CloseCase, FileSignature, AskForHint, Submit, Vote>;

}  // namespace inquest::casefile
