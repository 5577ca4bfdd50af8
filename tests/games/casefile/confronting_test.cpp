#include "games/casefile/proving.hpp"

namespace inquest::casefile {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Confront contradiction{"4", 2, "3"};

Play having_heard_cy(const Keys& keys = {}) {
    Play play(case_with_logic(keys));
    play.act({Follow{1}, Follow{3}, Follow{4}});
    return play;
}

TEST(Confronting, OffersEveryLineOfAWitnessOnceItIsRead) {
    EXPECT_THAT(Play(case_with_logic()).view().witnesses, IsEmpty());
    const WitnessOffer cy = having_heard_cy().view().witnesses.at(0);
    EXPECT_THAT(cy.lines,
                ElementsAre(testing::Field(&Testimony::line, 1), testing::Field(&Testimony::line, 2)));
    EXPECT_EQ(cy.tries_left, 2);
    EXPECT_EQ(cy.cost.hours, 1);
}

TEST(Confronting, ContradictionTakesAnHourAndOpensNewTestimonyOnce) {
    Play play = having_heard_cy();
    play.act({contradiction});
    EXPECT_EQ(play.view().hour, 12);
    EXPECT_EQ(play.papers().back(), "Awake");
    EXPECT_FALSE(play.told<Confronted>().back().reply);
    EXPECT_EQ(play.view().witnesses.at(0).tries_left, 2);
    EXPECT_EQ(play.view().witnesses.at(0).lines.at(1).broken_by, "Awake");
    EXPECT_EQ(play.attempt(contradiction), "Cy has answered for that already.");
}

TEST(Confronting, NewTestimonyCarriesOutItsInstructions) {
    Play play = having_heard_cy(
        {{"confrontations", "{Awake: {line: I slept, with: 3, text: Oh., gain: 1 authority, closes: 2}}"}});
    play.act({contradiction});
    EXPECT_EQ(play.pool(authority), 3);
    EXPECT_THAT(play.open_leads(), ElementsAre(90));
}

TEST(Confronting, MissesTakeTheHourAndGetEachReplyUntilTheWitnessHasHadEnough) {
    Play play = having_heard_cy();
    play.act({Confront{"4", 2, "1"}, Confront{"4", 1, "3"}});
    EXPECT_EQ(play.view().hour, 13);
    Names replies;
    for (const Confronted& miss : play.told<Confronted>()) replies.push_back(first_words(miss.reply.value()));
    EXPECT_THAT(replies, ElementsAre("So what?", "Go away."));
    EXPECT_EQ(play.attempt(contradiction), "Cy will not be confronted again.");
}

TEST(Confronting, EitherSideOfACardStandsForAllOfItThatWasRead) {
    const Keys by_the_back{{"confrontations", "{Awake: {line: I slept, with: 1 back, text: Oh.}}"}};
    for (const bool dug : {false, true}) {
        Play play(case_with_logic(by_the_back));
        play.act({Follow{4}, Follow{1}});
        if (dug) play.act({Dig{1}});
        play.act({Confront{"4", 2, "1"}});
        EXPECT_EQ(play.papers().back() == "Awake", dug);
    }
}

TEST(Confronting, TakesOnlyAWitnessesLineAndPapersThatWereRead) {
    Play play = having_heard_cy();
    EXPECT_THAT(play.attempt(Confront{"4", 0, "3"}), HasSubstr("not a witness's testimony"));
    EXPECT_THAT(play.attempt(Confront{"4", -1, "3"}), HasSubstr("not a witness's testimony"));
    EXPECT_EQ(play.attempt(Confront{"4", 2, "2"}), R"(You have not read "2" in this case.)");
    EXPECT_EQ(play.attempt(Confront{"7", 2, "3"}), R"(You have not read "7" in this case.)");
    play.act({CloseCase{}});
    EXPECT_THAT(play.attempt(contradiction), HasSubstr("has ended"));
}

TEST(Confronting, WaitsForWhatTheWitnessNeeds) {
    Play play =
        having_heard_cy({{"witnesses", "{Cy: {replies: No., needs: {from day: 2}, otherwise: He is out.}}"}});
    EXPECT_EQ(play.attempt(contradiction), "He is out.");
    play.act({EndDay{}, contradiction});
}

TEST(Confronting, HintsLeadToItWhenNoLeadWillDo) {
    Play play = having_heard_cy({{"events", "{Gone: {when: {seen: 1}, text: t, closes: 2}}"}});
    play.act({AskForHint{}, AskForHint{}, AskForHint{}});
    play.act({SecondLook{1}, AskForHint{}, AskForHint{}, AskForHint{}});
    const auto hints = play.told<HintGiven>();
    EXPECT_THAT(hints.at(3).text,
                HasSubstr("Since 11:00 on day 1, your papers have been enough to prove 1 of the 2"));
    EXPECT_EQ(hints.at(5).text, "Confront Cy with lead 3, at “I slept all night.”");
}

TEST(Confronting, IsFoundByTheSearchForAWalkthrough) {
    const Written written =
        case_with_logic({{"events", "{Gone: {when: {from day: 1}, text: t, closes: 2}}"}});
    EXPECT_THAT(must(report("walkthrough", written.work())), HasSubstr("confront Awake"));
}

}  // namespace
}  // namespace inquest::casefile
