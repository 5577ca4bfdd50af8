// Signatures, hints and the end of a case.

#include "games/casefile/cases.hpp"

namespace inquest::casefile {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Written prints{{{"briefing", "{text: Go., opens: [1, 2, 3, 90]}"},
                      {"pass mark", "7"},
                      {"signatures", R"(
  cup: {kind: fingerprint, source: Ada, label: Cup, code: ABCDEFGHxxxx}
  door: {kind: fingerprint, source: Ada, label: Door, code: xxxxEFGHJKLM}
  hair: {kind: dna, source: Bo, label: Hair}
  swab: {kind: dna, source: Bo, label: Swab, person: Bo, held: yes})"},
                      {"matches", "{Same hand: {of: [cup, door], text: One hand., gain: 1 authority}}"},
                      {"additional questions", "{why: {ask: Why, options: [D, E], answer: D}}"},
                      {"epilogues", R"(
  - {outcome: passed, text: Won.}
  - {outcome: failed, text: Lost.}
  - {answered: {who: A}, text: Poor A.}
  - {wrong: why, seen: 1, text: Unexplained.})"},
                      {"leads", R"(
  1: {title: a, hours: 1, text: '[cup](signature)'}
  2: {title: a, hours: 8, text: '[door](signature)'}
  3: {title: a, hours: 1, text: '[hair](signature)'})"}}};

TEST(Signatures, MatchWhenOfOneKindAndAgreeingInFourToElevenPlaces) {
    const auto match_of = [](const char* one, const char* other, SignatureKind kind = SignatureKind::dna) {
        return matches({one, SignatureKind::dna}, {other, kind});
    };
    EXPECT_TRUE(match_of("ABCDEFGHxxxx", "xxxxEFGHJKLM"));
    EXPECT_TRUE(match_of("ABCDEFGHJKLM", "ABCDEFGHJKLx"));
    EXPECT_FALSE(match_of("ABCDEFGxxxxx", "xxxxEFGHJKLM"));
    EXPECT_FALSE(match_of("ABCDEFGHJKLM", "ABCDEFGHJKLM"));
    EXPECT_FALSE(match_of("ABCDEFGHJKLx", "ABCDEFGHJKQx"));
    EXPECT_FALSE(match_of("ABCDEFGHxxxx", "xxxxEFGHJKLM", SignatureKind::material));
}

TEST(Signatures, MadeUpCodesMatchJustWhenTheirSourcesDo) {
    const auto sample = [](int source, int number) {
        return Signature{make_code(SignatureKind::dna, std::to_string(source), std::to_string(number)),
                         SignatureKind::dna};
    };
    for (int at = 0; at < 200; ++at) {
        EXPECT_TRUE(matches(sample(at, 1), sample(at, 2)));
        EXPECT_FALSE(matches(sample(at, 1), sample(at + 1, 1)));
    }
}

TEST(Signatures, AreFiledAndMatchedAsTheyAreRead) {
    Play play(prints);
    play.act({Follow{1}, Follow{2}});
    EXPECT_EQ(play.told<Matched>().at(0).shared_places, 4);
    EXPECT_THAT(play.papers(), ElementsAre("1", "2", "Same hand"));
    EXPECT_EQ(play.pool(authority), 3);
}

TEST(Signatures, DatabaseShowsThePersonWhomATraceMatches) {
    Play play(prints);
    EXPECT_THAT(play.told<Filed>(), IsEmpty());
    play.act({Follow{3}});
    EXPECT_EQ(play.told<Filed>().at(1).signature.person, "Bo");
    EXPECT_EQ(play.told<Matched>().size(), 1);
}

TEST(Signatures, AMatchIsAnnouncedOnceThoughASampleIsOnFileFromEarlierCases) {
    Play earlier(prints);
    earlier.act({Follow{1}, Follow{3}});
    std::vector<Signature> on_file;
    for (const Filed& filed : earlier.told<Filed>()) on_file.push_back(filed.signature);
    auto setup = setup_of(prints.work(), {.team = all_five});
    setup.carried.cases.resize(2);
    for (PastCase& past : setup.carried.cases) past.signatures = on_file;

    Play play(setup);
    play.act({Follow{3}});
    EXPECT_EQ(play.told<Matched>().size(), 1);
    play.act({Follow{1}, Follow{2}});
    EXPECT_EQ(play.told<Matched>().size(), 2);
}

TEST(Signatures, TypedOnesCountOnlyWhenSeenAndTypedEvenDuringTheReport) {
    Play play(prints, {.type_signatures = true});
    EXPECT_THAT(play.attempt(FileSignature{"ABCDEFGHxxxx"}), HasSubstr("not come across"));
    play.act({Follow{1}, Follow{2}, FileSignature{"abcd-efgh XXXX"}, CloseCase{}});
    EXPECT_THAT(play.told<Matched>(), IsEmpty());
    play.act({FileSignature{"xxxxEFGHJKLM"}, Submit{{{}, {}}}});
    EXPECT_EQ(play.view().verdict->match_points, 2);
}

Play finished(const std::vector<Answer>& answers) {
    Play play(prints);
    play.act({Follow{1}, Follow{2}, CloseCase{}, Submit{answers}});
    return play;
}

TEST(FinalReport, ScoresAnswersAndMatchesLessWrongAnswersAndStress) {
    EXPECT_EQ(finished({{1}, {0}}).view().verdict->score, 5 + 1 + 2 - 1);
    EXPECT_EQ(finished({{1}, {}}).view().verdict->score, 5 + 0 + 2 - 1);
    EXPECT_EQ(finished({{0}, {1}}).view().verdict->score, -1 - 1 + 2 - 1);
}

TEST(FinalReport, TeamWinsAtThePassMark) {
    EXPECT_THAT(Casefile::result(finished({{1}, {0}}).state)->winners, ElementsAre(0));
    EXPECT_THAT(Casefile::result(finished({{1}, {}}).state)->winners, IsEmpty());
}

TEST(FinalReport, TakesOneRealAnswerForEachQuestion) {
    Play play(prints);
    play.act({CloseCase{}});
    EXPECT_EQ(play.attempt(Submit{{{1}}}), "The report takes 2 answers, not 1.");
    EXPECT_EQ(play.attempt(Submit{{{1}, {2}}}), "Question 2 has no option 2.");
}

TEST(FinalReport, EpiloguesFollowTheAnswers) {
    EXPECT_EQ(first_words(finished({{1}, {0}}).told<Judged>().at(0).epilogue), "Won.");
    EXPECT_EQ(first_words(finished({{0}, {}}).told<Judged>().at(0).epilogue), "Lost.Poor A.Unexplained.");
}

TEST(FinalReport, TeamThatFailedGetsTheDebriefAndUnreadCardsOnlyByAsking) {
    EXPECT_TRUE(finished({{1}, {0}}).told<Judged>().at(0).debrief);
    const Play lost = finished({{0}, {}});
    EXPECT_FALSE(lost.told<Judged>().at(0).debrief);
    const Review review = must(Casefile::review(lost.state, {}));
    EXPECT_EQ(first_words(review.debrief), "It was B.");
    EXPECT_EQ(review.solutions.at(0).answer, 1);
    EXPECT_EQ(review.unread.size(), 4);
}

const Written forked{
    {{"briefing", "{text: Go., opens: [1, 2, 3]}"}, {"days", "1"}, {"stress limit", "1"}, {"leads", R"(
  1: {title: Dead end, place: court, hours: 6, text: a}
  2: {title: Long way, place: station, hours: 6, text: a, opens: 90}
  3: {title: Short way, place: laboratory, hours: 1, hint: Try science., text: a, back: {skill: research, offer: o, text: b, opens: 90}})"}}};

Hint hint_of(const Play& play) {
    return must(Casefile::hint({play.state.scene(), play.view(), play.events}));
}

TEST(Hints, PointInThreeStepsAtALeadThatIsWorthItsHours) {
    Play play(forked);
    play.act({AskForHint{}, AskForHint{}, AskForHint{}});
    const Hint hint = hint_of(play);
    ASSERT_EQ(hint.steps.size(), 3);
    EXPECT_THAT(hint.steps[0].text, HasSubstr("Laboratory"));
    EXPECT_EQ(hint.steps[1].text, "Try science.");
    EXPECT_EQ(hint.steps[2].lead, 3);
    EXPECT_FALSE(hint.more);
}

TEST(Hints, NudgeThatTheWriterLeftOutKeepsTheLeadsHoursSecret) {
    Written plain = forked;
    const std::string nudge = "hint: Try science.,";
    plain.keys["leads"].erase(plain.keys["leads"].find(nudge), nudge.size());
    Play play(plain);
    play.act({AskForHint{}, AskForHint{}});
    EXPECT_EQ(hint_of(play).steps.at(1).text, "You came upon it in the briefing.");
}

TEST(Hints, StartAgainAfterEachMoveAndMayPointAtABack) {
    Play play(forked);
    play.act({AskForHint{}, Follow{3}, AskForHint{}});
    ASSERT_EQ(hint_of(play).steps.size(), 1);
    EXPECT_THAT(hint_of(play).steps[0].text, HasSubstr("more to tell"));
    EXPECT_THAT(hint_of(play).reminders, ElementsAre(HasSubstr("Dig Deeper"), HasSubstr("One more Stress")));
}

TEST(Hints, SaySoWhenNoLeadCanPayOff) {
    Play play(forked);
    play.act({Follow{1}, AskForHint{}});
    EXPECT_THAT(hint_of(play).steps.at(0).text, HasSubstr("No lead stands out"));
}

TEST(Hints, SayWhenALeadMustWaitForTomorrow) {
    Written longer = forked;
    longer.keys["days"] = "2";
    Play play(longer);
    play.act({Follow{1}, AskForHint{}});
    EXPECT_THAT(hint_of(play).steps.at(0).text, HasSubstr("another day"));
}

TEST(Hints, CanBeTurnedOff) {
    EXPECT_THAT(Play(forked, {.hints = false}).attempt(AskForHint{}), HasSubstr("without hints"));
}

}  // namespace
}  // namespace inquest::casefile
