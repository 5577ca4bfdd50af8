#pragma once

// The team shares all that it knows, so everyone is told of every event.

#include "core/seat.hpp"
#include "games/casefile/carry.hpp"
#include "games/casefile/case.hpp"

namespace inquest::casefile {

// An earlier case of the campaign. These come first.
struct Remembered {
    PastCase past;
};
INQUEST_DESCRIBE(Remembered, (past))

struct DayBegan {
    int day = 0;
};
INQUEST_DESCRIBE(DayBegan, (day))

// The events after this one are what came of the action.
struct Acted {
    Seat seat = 0;
    Action action;
};
INQUEST_DESCRIBE(Acted, (seat, action))

struct Proposed {
    Seat seat = 0;
    Action action;
};
INQUEST_DESCRIBE(Proposed, (seat, action))

struct Voted {
    Seat seat = 0;
    bool agree = false;
};
INQUEST_DESCRIBE(Voted, (seat, agree))

struct ProposalDropped {};
INQUEST_DESCRIBE(ProposalDropped, ())

struct Travelled {
    Place to = Place::headquarters;
};
INQUEST_DESCRIBE(Travelled, (to))

struct TimePassed {
    int hours = 0;
    int now = 0;
};
INQUEST_DESCRIBE(TimePassed, (hours, now))

// A count below zero left the pool.
struct PoolChanged {
    std::vector<Amount> by;
};
INQUEST_DESCRIBE(PoolChanged, (by))

struct Read {
    Paper paper;
    // False for a record that was only unlocked, which players open when they like.
    bool at_once = true;
};
INQUEST_DESCRIBE(Read, (paper, at_once))

struct LeadOpened {
    int lead = 0;
    std::string title;
    std::optional<Place> place;
    // The name of the paper that led to it.
    std::string from;
};
INQUEST_DESCRIBE(LeadOpened, (lead, title, place, from))

// A lead that the team knew of is locked for good.
struct LeadClosed {
    int lead = 0;
};
INQUEST_DESCRIBE(LeadClosed, (lead))

struct PlotCardSent {};
INQUEST_DESCRIBE(PlotCardSent, ())

struct Filed {
    Signature signature;
};
INQUEST_DESCRIBE(Filed, (signature))

// Two codes, of which `other` may come from an earlier case.
struct Matched {
    std::string one;
    std::string other;
    int shared_places = 0;
};
INQUEST_DESCRIBE(Matched, (one, other, shared_places))

// If the paper contradicts the line, the new testimony is read next.
struct Confronted {
    std::string witness;
    std::optional<std::string> picture;
    Confront challenge;
    // Only for a miss.
    std::optional<Text> reply;
    int tries_left = 0;
};
INQUEST_DESCRIBE(Confronted, (witness, picture, challenge, reply, tries_left))

struct HintGiven {
    int step = 0;
    std::string text;
    std::optional<int> lead;
};
INQUEST_DESCRIBE(HintGiven, (step, text, lead))

enum class Ending { out_of_days, stress, by_choice };
BOOST_DESCRIBE_ENUM(Ending, out_of_days, stress, by_choice)

struct FinalReportOpened {
    Ending why = Ending::out_of_days;
    std::vector<Asked> questions;
    // How many more there are, which are shown once these are locked.
    int hidden = 0;
};
INQUEST_DESCRIBE(FinalReportOpened, (why, questions, hidden))

struct MoreQuestions {
    std::vector<Asked> questions;
    int hidden = 0;
};
INQUEST_DESCRIBE(MoreQuestions, (questions, hidden))

struct Moment {
    int day = 0;
    int hour = 0;
};
INQUEST_DESCRIBE(Moment, (day, hour))

// What came of the citations for a right answer.
struct Proof {
    bool holds = false;
    // Other answers that they leave open. Only a case's logic can tell.
    std::vector<std::string> rivals;
    // If they fall short: papers that the team had read and that would have done, by name.
    std::vector<std::string> enough;
    // If there are none: the fewest more papers that it would have had to read.
    int unread = 0;
    // When the team first held a proof.
    std::optional<Moment> since;
};
INQUEST_DESCRIBE(Proof, (holds, rivals, enough, unread, since))

struct Mark {
    Answer answer;
    bool right = false;
    int points = 0;
    std::optional<Proof> proof;
};
INQUEST_DESCRIBE(Mark, (answer, right, points, proof))

struct Verdict {
    // One for each question.
    std::vector<Mark> marks;
    int match_points = 0;
    int stress = 0;
    int score = 0;
    bool passed = false;
    int early_points = 0;
};
INQUEST_DESCRIBE(Verdict, (marks, match_points, stress, score, passed, early_points))

struct Judged {
    Verdict verdict;
    Text epilogue;
    // A team that failed may play again, so it gets the debrief only by asking for the review.
    std::optional<Text> debrief;
};
INQUEST_DESCRIBE(Judged, (verdict, epilogue, debrief))

using Event = std::variant<Remembered, DayBegan, Acted, Proposed, Voted, ProposalDropped, Travelled,
                           TimePassed, PoolChanged, Read, LeadOpened, LeadClosed, PlotCardSent, Filed,
                           Matched, HintGiven, FinalReportOpened, Judged, Confronted, MoreQuestions>;

}  // namespace inquest::casefile
