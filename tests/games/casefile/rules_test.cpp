#include "games/casefile/cases.hpp"

namespace inquest::casefile {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Token perception = token_of(Skill::perception);

const Written town{{{"briefing", "{text: Go., opens: [1, 2, 3, 4, 5, 6, 7, 8, 90]}"},
                    {"records", "{File: {kind: report, text: Filed.}}"},
                    {"leads", R"(
  1: {title: a, place: field, hours: 2, text: a, opens: 10, back: {skill: perception, offer: o, text: b}}
  2: {title: a, place: field, hours: 1, text: a, back: {skill: perception, offer: o, text: b}}
  3: {title: a, hours: 1, text: '[File](record)', gain: 1 authority, back: {text: b}}
  4: {title: a, place: headquarters, hours: 8, text: a}
  5: {title: a, hours: 0, costs: 3 authority, text: a}
  6: {title: a, hours: 1, text: a, read: 11, back: {skill: perception, offer: o, text: b}}
  7: {title: a, hours: 3, text: a, choose: [10, 12], back: {skill: research, offer: o, text: b}}
  8: {title: a, hours: 0, text: a, read: 3, gain: [9 wild, 9 research, 20 authority]}
  10: {title: a, hours: 1, text: a}
  11: {title: a, place: court, hours: 2, text: a, back: {skill: research, offer: o, text: b}}
  12: {title: a, hours: 1, text: a})"}}};

TEST(Time, GoingToAnotherPlaceTakesAnHour) {
    Play play(town);
    play.act({Follow{1}});
    EXPECT_EQ(play.view().hour, 11);
    play.act({Follow{2}});
    EXPECT_EQ(play.view().hour, 12);
}

TEST(Time, CaseMaySetItsOwnTravelAndUsualHours) {
    Written brisk = town;
    brisk.keys.insert({{"travel hours", "0"}, {"usual hours", "{field: 1–2, anywhere: 0}"}});
    Play play(brisk);
    const auto expected = [&](int at) {
        const OpenLead lead = play.view().leads.at(at);
        return std::tuple(lead.usual_hours.fewest, lead.usual_hours.most, lead.cost.hours);
    };
    EXPECT_EQ(expected(0), std::tuple(1, 2, 0));
    EXPECT_EQ(expected(2), std::tuple(0, 0, 0));
    play.act({Follow{1}});
    EXPECT_EQ(play.view().hour, 10);
    EXPECT_EQ(play.view().place, Place::field);
}

TEST(Time, LongDayHasNoOvertimeUntilItsOwnEnd) {
    Written vigil = town;
    vigil.keys.insert({{"day starts", "5"}, {"day ends", "23"}, {"travel hours", "3"}});
    Play play(vigil);
    play.act({Follow{1}, Follow{4}, WriteReport{}, Follow{3}});
    EXPECT_EQ(play.view().hour, 23);
    EXPECT_EQ(play.pool(stress), 0);
    play.act({Follow{10}});
    EXPECT_EQ(play.pool(stress), 1);
}

TEST(Time, LeadWithNoPlaceIsFollowedFromAnywhere) {
    Play play(town);
    play.act({Follow{1}, Follow{3}});
    EXPECT_EQ(play.view().hour, 12);
    EXPECT_EQ(play.view().place, Place::field);
}

TEST(Time, DayMayEndEarlyAndTheNextStartsAtHeadquarters) {
    Play play(town);
    play.act({Follow{1}, EndDay{}});
    const View view = play.view();
    EXPECT_EQ(std::tuple(view.day, view.hour, view.place), std::tuple(2, 8, Place::headquarters));
}

TEST(Time, EachHourAfterFourIsAStressThatLastsTheCase) {
    Play play(town);
    play.act({Follow{4}});
    EXPECT_EQ(play.pool(stress), 0);
    play.act({Follow{2}, EndDay{}});
    EXPECT_EQ(play.pool(stress), 2) << "one for the journey and one for the lead";
}

TEST(Time, LongLeadForcesOvertime) {
    Play play(town);
    play.act({Follow{3}, Follow{4}});
    EXPECT_EQ(play.pool(stress), 1);
}

TEST(Time, AtTheStressLimitTheCardStillResolvesAndThenComesTheReport) {
    Play play(town);
    play.act({Follow{4}, Follow{7}});
    EXPECT_EQ(play.view().phase, Phase::choosing);
    play.act({Choose{"12"}});
    EXPECT_THAT(play.papers(), ElementsAre("4", "7", "12"));
    EXPECT_EQ(play.told<FinalReportOpened>().at(0).why, Ending::stress);
    EXPECT_THAT(play.attempt(Dig{7}), HasSubstr("has ended"));
}

TEST(Time, FinalQuestionsAppearWhenTheLastDayEnds) {
    Play play(town);
    play.act({EndDay{}});
    EXPECT_THAT(play.told<FinalReportOpened>(), IsEmpty());
    EXPECT_THAT(play.attempt(Submit{{{1}}}), HasSubstr("opens when"));
    play.act({EndDay{}});
    EXPECT_EQ(play.told<FinalReportOpened>().at(0).questions.at(0).ask, "Who");
}

TEST(Leads, OpenLeadShowsItsPlacesUsualHoursAndNotItsOwn) {
    const OpenLead lead = Play(town).view().leads.at(3);
    EXPECT_EQ(std::tuple(lead.lead, lead.usual_hours.fewest, lead.usual_hours.most, lead.cost.hours),
              std::tuple(4, 1, 2, 0));
}

TEST(Leads, LockedLeadLooksLikeAMissingOneUntilItIsOpened) {
    Play play(town);
    EXPECT_EQ(play.attempt(Follow{10}), "Lead 10 is not open to you.");
    EXPECT_EQ(play.attempt(Follow{13}), "Lead 13 is not open to you.");
    play.act({Follow{1}, Follow{10}});
}

TEST(Leads, RewardAppliesOnce) {
    Play play(town);
    play.act({Follow{3}});
    EXPECT_EQ(play.pool(authority), 3);
    EXPECT_THAT(play.attempt(Follow{3}), HasSubstr("not open"));
    play.act({Follow{8}});
    EXPECT_THAT(play.papers(), ElementsAre("3", "File", "3 back", "8"));
}

TEST(Leads, BackWithNoSkillTurnsOverAndALinkUnlocksARecordForNoTime) {
    Play play(town);
    play.act({Follow{3}});
    EXPECT_THAT(play.papers(), ElementsAre("3", "File", "3 back"));
    EXPECT_FALSE(play.told<Read>().at(2).at_once);
    EXPECT_EQ(play.view().hour, 9);
}

TEST(Leads, LeadMayCostAuthority) {
    Play play(town);
    EXPECT_EQ(play.attempt(Follow{5}), "That takes 3 Authority, and you have 2.");
    play.act({Follow{3}, Follow{5}});
    EXPECT_EQ(play.pool(authority), 0);
}

TEST(Leads, ReadCardCostsItsHoursAndBothCardsMayBeDugInto) {
    Play play(town);
    play.act({Follow{6}, Dig{11}, WriteReport{}, Dig{6}});
    EXPECT_EQ(play.view().hour, 8 + 1 + 1 + 2 + 1);
    EXPECT_THAT(play.papers(), ElementsAre("6", "11", "11 back", "6 back"));
}

TEST(Leads, ChooseComesFirstAndLocksTheOtherOptionsForGood) {
    Play play(town);
    play.act({Follow{7}});
    EXPECT_EQ(play.attempt(EndDay{}), "Make your choice first.");
    play.act({Choose{"12"}, Follow{1}});
    EXPECT_THAT(play.attempt(Follow{10}), HasSubstr("not open"));
}

TEST(Digging, ChanceGoesWithTheNextLeadOrTheDay) {
    Play play(town);
    play.act({Follow{1}, Follow{2}});
    EXPECT_THAT(play.attempt(Dig{1}), HasSubstr("moved on"));
    play.act({EndDay{}});
    EXPECT_THAT(play.attempt(Dig{2}), HasSubstr("moved on"));
}

TEST(Digging, SpendsTheSkillThenWildAndNeitherComesBack) {
    Play play(town);
    play.act({Follow{1}, Dig{1}});
    EXPECT_EQ(std::pair(play.pool(perception), play.pool(wild)), std::pair(0, 1));
    play.act({Follow{2}, Dig{2}, EndDay{}, Follow{6}});
    EXPECT_THAT(play.attempt(Dig{6}), HasSubstr("you have neither"));
}

TEST(Pool, InvestigatorBringsOneTokenAndAConsultantTwo) {
    const Play play(town, {.team = {Investigator::brandt}});
    for (Token token = 0; token <= wild; ++token) EXPECT_EQ(play.pool(token), token == perception ? 1 : 2);
}

TEST(Pool, NeverHoldsMoreThanTheSupply) {
    Play play(town);
    play.act({Follow{8}});
    EXPECT_EQ(std::tuple(play.pool(0), play.pool(wild), play.pool(authority)), std::tuple(3, 5, 15));
    EXPECT_THAT(play.attempt(Favour{}), HasSubstr("every Wild"));
}

TEST(Report, TakesAnHourOnceADayAndStartsByThree) {
    Play play(town, {.team = {Investigator::brandt}});
    play.act({WriteReport{}});
    EXPECT_EQ(std::pair(play.view().hour, play.pool(authority)), std::pair(9, 3));
    EXPECT_THAT(play.attempt(WriteReport{}), HasSubstr("today's report"));
    play.act({EndDay{}, Follow{4}});
    EXPECT_EQ(play.attempt(WriteReport{}), "A report must be started by 15:00.");
}

TEST(Abilities, WriteUpEarnsTwoAuthorityAndRallyNeverAllowsASecondReport) {
    Play play(town);
    play.act({WriteReport{}});
    EXPECT_EQ(play.pool(authority), 4);
    EXPECT_THAT(play.attempt(Rally{Investigator::haddad}), HasSubstr("second report"));
}

TEST(Abilities, SecondLookDigsIntoAResolvedCardForAuthorityAndTheToken) {
    Play play(town);
    play.act({Follow{1}, Follow{2}, SecondLook{1}});
    EXPECT_EQ(play.papers().back(), "1 back");
    EXPECT_EQ(std::pair(play.pool(authority), play.pool(perception)), std::pair(1, 0));
}

TEST(Abilities, FavourBuysAWildTokenForTwoAuthority) {
    Play play(town);
    play.act({Favour{}});
    EXPECT_EQ(std::pair(play.pool(authority), play.pool(wild)), std::pair(0, 2));
}

TEST(Abilities, ImproviseWorksOnceADayUnlessRallied) {
    Play play(town);
    play.act({WriteReport{}, Improvise{Skill::perception}});
    EXPECT_EQ(std::tuple(play.pool(authority), play.pool(perception), play.pool(wild)), std::tuple(3, 0, 2));
    EXPECT_THAT(play.attempt(Improvise{Skill::research}), HasSubstr("used that ability today"));
    play.act({Rally{Investigator::lindqvist}, Improvise{Skill::research}});
    EXPECT_THAT(play.attempt(Rally{Investigator::lindqvist}), HasSubstr("used that ability today"));
    play.act({EndDay{}, Improvise{Skill::technology}});
    EXPECT_EQ(play.pool(authority), 0);
}

TEST(Abilities, ConsultantHasNone) {
    EXPECT_THAT(Play(town, {.team = {Investigator::brandt}}).attempt(Favour{}),
                HasSubstr("only a consultant"));
}

TEST(Team, OnePersonMayPlaySeveralInvestigatorsButNoneIsPlayedTwice) {
    auto setup = setup_of(town.work(), {}, 2);
    setup.players[1].pick.investigators = {Investigator::haddad, Investigator::maddox};
    std::vector<int> seats;
    for (const Member& member : Play(setup).view().team) seats.push_back(member.seat.value_or(-1));
    EXPECT_THAT(seats, ElementsAre(1, 0, -1, -1, 1));
    setup.players[0].pick.investigators = {Investigator::maddox};
    EXPECT_EQ(reason(Casefile::start(setup)), "Ruth Maddox has been picked twice.");
}

TEST(Team, AnyPersonActsForAllAndBotsWaitWhileOneIsThere) {
    Play play(town, {}, 3);
    Casefile::hand_over(play.state, 1, false);
    EXPECT_FALSE(Casefile::question(play.state, 1));
    const auto before = Casefile::question(play.state, 0);
    EXPECT_EQ(play.attempt(Follow{1}, 2), "accepted");
    EXPECT_NE(Casefile::question(play.state, 0), before) << "an action sent at the same moment must be stale";
}

TEST(Team, MajorityOfThosePresentCarriesAProposal) {
    Play play(town, {.majority = true}, 4);
    play.act({Follow{1}});
    EXPECT_THAT(play.attempt(Follow{2}, 1), HasSubstr("voting"));
    play.attempt(Vote{true}, 1);
    EXPECT_THAT(play.papers(), IsEmpty()) << "half is not a majority";
    Casefile::hand_over(play.state, 3, false);
    play.attempt(Vote{true}, 1);
    EXPECT_THAT(play.papers(), ElementsAre("1"));
}

TEST(Team, ProposalIsDroppedWhenItCannotWinOrIsWithdrawn) {
    Play play(town, {.majority = true}, 4);
    play.act({Follow{1}, Vote{false}, Follow{2}});
    play.attempt(Vote{false}, 1);
    EXPECT_TRUE(play.view().proposal);
    play.attempt(Vote{false}, 2);
    EXPECT_EQ(play.told<ProposalDropped>().size(), 2);
    EXPECT_THAT(play.papers(), IsEmpty());
}

const Written tides{{{"briefing", "{text: Go., opens: [1, 2, 90]}"},
                     {"day starts", "6"},
                     {"tokens", "{Fuel: {starts: 2, most: 2}}"},
                     {"actions",
                      "{Sail: {offer: o, costs: [1 fuel, 2 hours], needs: {seen: 1}, daily: yes, text: t, "
                      "gain: 1 authority}}"},
                     {"events", "{Flood: {when: {from day: 2, from hour: 12}, text: t, closes: 2}}"},
                     {"leads", R"(
  1: {title: a, hours: 1, text: a}
  2: {title: a, hours: 1, text: a, needs: {before hour: 7}, otherwise: The tide is in.})"}}};

TEST(OwnRules, ActionAppearsWithItsPaperAndIsPaidForEachDay) {
    Play play(tides);
    EXPECT_THAT(play.view().actions, IsEmpty());
    play.act({Follow{1}, Perform{"Sail"}});
    EXPECT_EQ(std::pair(play.view().hour, play.pool(stress + 1)), std::pair(9, 1));
    EXPECT_EQ(play.attempt(Perform{"Sail"}), "You have done that today.");
    play.act({EndDay{}, Perform{"Sail"}});
    EXPECT_EQ(play.pool(authority), 4);
}

TEST(OwnRules, LeadWaitsForItsCondition) {
    Play play(tides);
    play.act({Follow{1}});
    EXPECT_EQ(play.view().leads.at(0).barred, "The tide is in.");
    play.act({EndDay{}, Follow{2}});
}

TEST(OwnRules, WhatIsOrderedTodayArrivesTomorrow) {
    Play play(Written{{{"days", "3"},
                       {"briefing", "{text: Go., opens: [1, 2, 90]}"},
                       {"events", "{Van: {when: {seen before today: 1}, text: t}}"},
                       {"leads", R"(
  1: {title: a, hours: 1, text: a}
  2: {title: a, hours: 1, text: a, needs: {seen before today: 1}, otherwise: Not here yet.})"}}});
    play.act({EndDay{}, Follow{1}});
    EXPECT_EQ(play.attempt(Follow{2}), "Not here yet.");
    play.act({EndDay{}, Follow{2}});
    EXPECT_THAT(play.papers(), ElementsAre("1", "Van", "2"));
}

TEST(OwnRules, EventHappensEvenIfTheDayEndsBeforeItsHour) {
    Play play(tides);
    play.act({EndDay{}});
    EXPECT_THAT(play.open_leads(), ElementsAre(1, 2, 90));
    play.act({EndDay{}});
    EXPECT_THAT(play.papers(), ElementsAre("Flood"));
    EXPECT_THAT(play.open_leads(), ElementsAre(1, 90));
}

}  // namespace
}  // namespace inquest::casefile
