#pragma once

#include "games/casefile/state.hpp"

namespace inquest::casefile {

// Two players who act at once cannot both be obeyed, because the first changes the other's question.
struct Question {
    Phase phase = Phase::investigating;
    int actions = 0;
    bool voting = false;

    bool operator==(const Question&) const = default;
};
INQUEST_DESCRIBE(Question, (phase, actions, voting))

struct Cost {
    std::vector<Amount> tokens;
    int hours = 0;
};
INQUEST_DESCRIBE(Cost, (tokens, hours))

struct OpenLead {
    int lead = 0;
    std::string title;
    std::optional<Place> place;
    HourRange usual_hours;
    // What is paid before the lead's own hours, travel included.
    Cost cost;
    // Why it cannot be followed now.
    std::optional<std::string> barred;
};
INQUEST_DESCRIBE(OpenLead, (lead, title, place, usual_hours, cost, barred))

// An unread back of a lead that the team has followed.
struct DigOffer {
    int lead = 0;
    Skill skill = Skill::research;
    std::string offer;
    // The team has moved on, so this takes a second look.
    bool left_behind = false;
    std::optional<std::string> barred;
};
INQUEST_DESCRIBE(DigOffer, (lead, skill, offer, left_behind, barred))

struct ActionOffer {
    std::string action;
    std::string offer;
    Cost cost;
    std::optional<std::string> barred;
};
INQUEST_DESCRIBE(ActionOffer, (action, offer, cost, barred))

struct ChoiceOption {
    std::string paper;
    std::string title;
    std::optional<int> lead;
    std::optional<Place> place;
    // For a lead.
    std::optional<HourRange> usual_hours;
};
INQUEST_DESCRIBE(ChoiceOption, (paper, title, lead, place, usual_hours))

struct View {
    Phase phase = Phase::investigating;
    int day = 0;
    int hour = 0;
    Place place = Place::headquarters;
    // Every kind of token, in the order of Scene::tokens.
    std::vector<Amount> pool;
    std::vector<Member> team;
    bool reported_today = false;
    std::vector<OpenLead> leads;
    std::vector<DigOffer> digs;
    std::vector<ActionOffer> actions;
    std::vector<ChoiceOption> choice;
    std::optional<Proposal> proposal;
    std::optional<Verdict> verdict;
    std::optional<Question> question;
    // All that this seat may do now, but for `submit`, which is open throughout the phase `reporting`.
    std::vector<Action> legal;
};
INQUEST_DESCRIBE(View, (phase, day, hour, place, pool, team, reported_today, leads, digs, actions, choice,
                        proposal, verdict, question, legal))

struct Hint {
    // What the rules offer now. It gives nothing away.
    std::vector<std::string> reminders;
    // The steps that the team has asked for since it last moved the case on.
    std::vector<HintGiven> steps;
    // Whether `ask_for_hint` would give another.
    bool more = false;
};
INQUEST_DESCRIBE(Hint, (reminders, steps, more))

struct Solution {
    Asked question;
    int answer = 0;
    // Each is a set of papers, by name, that is enough to find the answer.
    std::vector<std::vector<std::string>> evidence;
};
INQUEST_DESCRIBE(Solution, (question, answer, evidence))

// All spoilers, for a team that asks.
struct Review {
    Text debrief;
    std::vector<Solution> solutions;
    std::vector<Paper> unread;
};
INQUEST_DESCRIBE(Review, (debrief, solutions, unread))

}  // namespace inquest::casefile
