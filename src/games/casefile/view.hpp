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
    // How many of those hours are a journey.
    int travel_hours = 0;
};
INQUEST_DESCRIBE(Cost, (tokens, hours, travel_hours))

// The Stress for working past the end of the day. A lead's own hours are secret, so this goes by the usual
// ones.
struct Overtime {
    int least_stress = 0;
    int most_stress = 0;
    bool may_reach_limit = false;

    bool operator==(const Overtime&) const = default;
};
INQUEST_DESCRIBE(Overtime, (least_stress, most_stress, may_reach_limit))

struct OpenLead {
    int lead = 0;
    std::string title;
    std::optional<Place> place;
    HourRange usual_hours;
    // What is paid before the lead's own hours, travel included.
    Cost cost;
    // Why it cannot be followed now.
    std::optional<std::string> barred;
    std::optional<Overtime> overtime;
};
INQUEST_DESCRIBE(OpenLead, (lead, title, place, usual_hours, cost, barred, overtime))

// An unread back of a lead that the team has followed.
struct DigOffer {
    int lead = 0;
    Skill skill = Skill::research;
    std::string offer;
    // The team has moved on, so this takes a second look.
    bool left_behind = false;
    std::optional<std::string> barred;
    // The token that digging would take.
    Skill spends = Skill::research;
};
INQUEST_DESCRIBE(DigOffer, (lead, skill, offer, left_behind, barred, spends))

struct ActionOffer {
    std::string action;
    std::string offer;
    Cost cost;
    std::optional<std::string> barred;
    std::optional<Overtime> overtime;
};
INQUEST_DESCRIBE(ActionOffer, (action, offer, cost, barred, overtime))

struct ChoiceOption {
    std::string paper;
    std::string title;
    std::optional<int> lead;
    std::optional<Place> place;
    // For a lead.
    std::optional<HourRange> usual_hours;
    Cost cost;
    std::optional<Overtime> overtime;
};
INQUEST_DESCRIBE(ChoiceOption, (paper, title, lead, place, usual_hours, cost, overtime))

// A line of speech, by its place in its paper's text.
struct Testimony {
    std::string paper;
    int line = 0;
    // The paper that holds the new testimony, once this has been contradicted.
    std::optional<std::string> broken_by;
};
INQUEST_DESCRIBE(Testimony, (paper, line, broken_by))

struct WitnessOffer {
    std::string witness;
    std::optional<std::string> picture;
    int tries_left = 0;
    std::vector<Testimony> lines;
    Cost cost;
    std::optional<std::string> barred;
    std::optional<Overtime> overtime;
};
INQUEST_DESCRIBE(WitnessOffer, (witness, picture, tries_left, lines, cost, barred, overtime))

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
    // All that this seat may do now, but for `confront`, `lock` and `submit`, which have too many forms.
    std::vector<Action> legal;
    // The leads that the team could dig into now, and gives up by following another or ending the day.
    std::vector<int> lapsing;
    // An action is proposed, and not taken at once.
    bool decides_by_vote = false;
    // Votes are counted as each is cast, so a majority that comes of someone's leaving needs one more.
    bool majority_agrees = false;
    // Those whose testimony the team has read.
    std::vector<WitnessOffer> witnesses;
    // What closing the case now would earn, with every main answer right and proved.
    int early_points = 0;
    // What may fill the blanks of the questions that have been shown.
    std::vector<logic::WordList> words;
    std::vector<Answer> locked;
};
INQUEST_DESCRIBE(View, (phase, day, hour, place, pool, team, reported_today, leads, digs, actions, choice,
                        proposal, verdict, question, legal, lapsing, decides_by_vote, majority_agrees,
                        witnesses, early_points, words, locked))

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
    // The place of the right option, or the words for the blanks.
    std::optional<int> answer;
    std::optional<std::vector<std::string>> words;
    // Each is a set of papers, by name, that is enough to find the answer.
    std::vector<std::vector<std::string>> evidence;
    // When the team first held enough.
    std::optional<Moment> since;
};
INQUEST_DESCRIBE(Solution, (question, answer, words, evidence, since))

// All spoilers, for a team that asks.
struct Review {
    Text debrief;
    std::vector<Solution> solutions;
    std::vector<Paper> unread;
    std::optional<Replay> replay;
};
INQUEST_DESCRIBE(Review, (debrief, solutions, unread, replay))

}  // namespace inquest::casefile
