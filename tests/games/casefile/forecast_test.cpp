// What the view says that an action will cost, and how it will be decided.

#include <algorithm>

#include "games/casefile/cases.hpp"

namespace inquest::casefile {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// The day runs from 8 to 16 and the Stress limit is 3. Leads usually take 2 to 4 hours in the field, 2 or 3
// at court, and 1 or 2 elsewhere.
const Written town{{{"briefing", "{text: Go., opens: [1, 2, 3, 4, 5, 6, 90]}"},
                    {"actions", "{Sail: {offer: o, costs: 2 hours, text: t}}"},
                    {"leads", R"(
  1: {title: a, place: field, hours: 2, costs: 1 hour, text: a}
  2: {title: a, hours: 1, text: a, back: {skill: perception, offer: o, text: b}}
  3: {title: a, hours: 1, text: a, back: {skill: perception, offer: o, text: b}}
  4: {title: a, hours: 7, text: a}
  5: {title: a, hours: 0, text: a, choose: [10, 11]}
  6: {title: a, hours: 0, text: a, back: {skill: perception, offer: o, text: b}}
  10: {title: a, place: court, hours: 2, text: a}
  11: {title: a, hours: 1, text: a})"}}};

OpenLead lead(const Play& play, int number) {
    const View view = play.view();
    return view.leads.at(std::ranges::find(view.leads, number, &OpenLead::lead) - view.leads.begin());
}

TEST(Forecast, CostNamesTheHoursThatAreTravel) {
    const Play play(town);
    EXPECT_EQ(lead(play, 1).cost.hours, 2);
    EXPECT_EQ(lead(play, 1).cost.travel_hours, 1);
    EXPECT_EQ(lead(play, 2).cost.travel_hours, 0);
}

TEST(Forecast, OvertimeCountsThePriceTheJourneyAndTheUsualHours) {
    Play play(town);
    EXPECT_EQ(lead(play, 1).overtime, std::nullopt);
    play.act({Follow{4}});
    EXPECT_EQ(lead(play, 1).overtime, (Overtime{3, 5, true}));
    EXPECT_EQ(lead(play, 2).overtime, (Overtime{0, 1, false}));
}

TEST(Forecast, OvertimeKeepsALeadsOwnHoursSecret) {
    Play play(town);
    play.act({Follow{2}, Follow{3}});
    EXPECT_EQ(lead(play, 4).overtime, std::nullopt);
    play.act({Follow{4}});
    EXPECT_EQ(play.pool(stress), 1);
}

TEST(Forecast, StressAlreadyTakenBringsTheLimitNearerButIsNotCountedAgain) {
    Play play(town);
    play.act({Follow{4}, Follow{2}});
    EXPECT_EQ(lead(play, 5).overtime, (Overtime{1, 2, false}));
    play.act({Follow{3}});
    EXPECT_EQ(lead(play, 5).overtime, (Overtime{1, 2, true}));
}

TEST(Forecast, ActionsOvertimeIsExact) {
    Play play(town);
    play.act({Follow{4}});
    EXPECT_EQ(play.view().actions.at(0).overtime, (Overtime{1, 1, false}));
    play.act({Perform{"Sail"}});
    EXPECT_EQ(play.pool(stress), 1);
}

TEST(Forecast, ChosenLeadCostsItsJourney) {
    Play play(town);
    play.act({Follow{4}, Follow{5}});
    const ChoiceOption court = play.view().choice.at(0);
    EXPECT_EQ(std::pair(court.cost.hours, court.cost.travel_hours), std::pair(1, 1));
    EXPECT_EQ(court.overtime, (Overtime{2, 3, true}));
    play.act({Choose{"10"}});
    EXPECT_EQ(play.pool(stress), 2);
}

TEST(Forecast, DigSpendsItsSkillThenWildAndLapsesOnlyIfItCanBePaidFor) {
    Play play(town);
    play.act({Follow{2}});
    EXPECT_EQ(play.view().digs.at(0).spends, Skill::perception);
    play.act({Dig{2}, Follow{3}});
    EXPECT_EQ(play.view().digs.at(0).spends, Skill::wild);
    EXPECT_THAT(play.view().lapsing, ElementsAre(3));
    play.act({Dig{3}, Follow{6}});
    EXPECT_THAT(play.view().lapsing, IsEmpty());
}

TEST(Forecast, DigThatWasLeftBehindDoesNotLapseAgain) {
    Play play(town);
    play.act({Follow{2}, Follow{3}});
    EXPECT_THAT(play.view().lapsing, ElementsAre(3));
}

TEST(Forecast, ActionIsPutToTheVoteOnlyByMajorityAndWithSeveralPeople) {
    EXPECT_FALSE(Play(town, {}, 2).view().decides_by_vote);
    Play play(town, {.majority = true}, 2);
    EXPECT_TRUE(play.view().decides_by_vote);
    Casefile::hand_over(play.state, 1, false);
    EXPECT_FALSE(play.view().decides_by_vote);
}

TEST(Forecast, MajorityMayComeOfAnotherPlayersLeavingButNotOfASupporters) {
    Play play(town, {.majority = true}, 4);
    play.act({Follow{2}});
    play.attempt(Vote{true}, 1);
    EXPECT_FALSE(play.view().majority_agrees);
    Casefile::hand_over(play.state, 3, false);
    EXPECT_TRUE(play.view().majority_agrees);
    Casefile::hand_over(play.state, 1, false);
    EXPECT_FALSE(play.view().majority_agrees);
}

}  // namespace
}  // namespace inquest::casefile
