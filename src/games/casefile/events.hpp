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
};
INQUEST_DESCRIBE(FinalReportOpened, (why, questions))

struct Mark {
    Answer answer;
    bool right = false;
    int points = 0;
};
INQUEST_DESCRIBE(Mark, (answer, right, points))

struct Verdict {
    // One for each question.
    std::vector<Mark> marks;
    int match_points = 0;
    int stress = 0;
    int score = 0;
    bool passed = false;
};
INQUEST_DESCRIBE(Verdict, (marks, match_points, stress, score, passed))

struct Judged {
    Verdict verdict;
    Text epilogue;
    // A team that failed may play again, so it gets the debrief only by asking for the review.
    std::optional<Text> debrief;
};
INQUEST_DESCRIBE(Judged, (verdict, epilogue, debrief))

using Event = std::variant<Remembered, DayBegan, Acted, Proposed, Voted, ProposalDropped, Travelled,
                           TimePassed, PoolChanged, Read, LeadOpened, LeadClosed, PlotCardSent, Filed,
                           Matched, HintGiven, FinalReportOpened, Judged>;

}  // namespace inquest::casefile
