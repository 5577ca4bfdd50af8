#include <set>

#include "core/encode.hpp"
#include "games/whispers/tart.hpp"

namespace inquest::whispers {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr BySeat<bool> four_people{true, true, true, true};

TEST(Schedule, IsOneOfFourAtRandom) {
    std::set<std::pair<Seat, bool>> drawn;
    for (int seed = 0; seed < 40; ++seed) {
        const State state =
            must(Whispers::start({1, Tart().state.file, {{}, {}, {}, {}}, Seed::from_number(seed)}));
        drawn.emplace(state.schedule.first, state.schedule.clockwise);
    }
    EXPECT_EQ(drawn.size(), 4U);
}

TEST(Schedule, PairsTakeTurnsAndWhisperOneWayRound) {
    std::string arrows;
    for (const Arrow& arrow : Tart({0, false}).view(spectator).arrows)
        arrows += fmt::format("{}>{} ", arrow.from, arrow.to);
    EXPECT_EQ(arrows, "0>3 2>1 1>0 3>2 0>3 2>1 1>0 3>2 ");
}

TEST(Rounds, BeginWhenAllHaveReadAndEndWhenBothWhispersAreClosed) {
    Tart tart;
    for (const Seat seat : {0, 1, 2}) tart.act(seat, Ready{});
    EXPECT_EQ(tart.view(0).stage, Stage::reading);
    tart.act(3, Ready{});
    EXPECT_THAT(tart.view(0).waiting, ElementsAre(0, 2));
    tart.act(2, Retell{true});
    tart.act(3, Close{});
    tart.act(0, Retell{true});
    EXPECT_EQ(tart.view(0).round, 0);
    tart.act(1, Close{});
    EXPECT_EQ(tart.view(0).round, 1);
    EXPECT_THAT(tart.view(0).waiting, ElementsAre(1, 3));
}

TEST(Channels, AreSetForEachPairWhicheverWayItWhispersAndABotNeedsStatements) {
    for (const bool clockwise : {false, true}) {
        for (const Arrow& arrow :
             Tart({0, clockwise}, {true, true, true, false}, {.apart = {1, 2}}).view(0).arrows) {
            const std::set pair{arrow.from, arrow.to};
            const Channel between_people = pair.contains(2) ? Channel::message : Channel::aloud;
            EXPECT_EQ(arrow.channel, pair.contains(3) ? Channel::statements : between_people);
        }
    }
}

TEST(Channels, WhisperAloudAsksOnlyTheListenerUntilABotTakesASeat) {
    Tart tart({0, true}, four_people);
    tart.all(Ready{});
    EXPECT_THAT(tart.view(0).waiting, ElementsAre(1, 3));
    EXPECT_EQ(tart.attempt(1, AskAgain{}), "You are in one room, so ask aloud.");
    Whispers::hand_over(tart.state, 1, false);
    EXPECT_EQ(tart.asked<Compose>(0).to, 1);
}

TEST(Messages, AreShownToTheListenerAloneAndAreGoneOnceClosed) {
    Tart tart({0, true}, four_people, {.apart = {0, 1, 2, 3}});
    tart.all(Ready{});
    tart.act(0, Write{" jam <b>\r\n\r\nand   bread "});
    EXPECT_EQ(tart.asked<Listen>(1).words->message, "jam <b>\nand bread");
    for (const Viewer other : {Viewer(0), Viewer(2), Viewer(3), spectator})
        EXPECT_THAT(encode(tart.view(other)).text, Not(HasSubstr("bread")));
    tart.act(1, Close{});
    for (Seat seat = 0; seat < agent_count; ++seat) {
        EXPECT_THAT(encode(tart.view(seat)).text, Not(HasSubstr("bread")));
        for (const auto& told : tart.log)
            EXPECT_FALSE(told.audience.tells_person(seat) &&
                         encode(told.event).text.find("bread") != std::string::npos);
    }
}

TEST(Messages, ListenerMayAskForTwoRepeatsAndNothingElse) {
    Tart tart({0, true}, four_people, {.apart = {0}});
    tart.all(Ready{});
    for (const char* message : {"once", "twice"}) {
        tart.act(0, Write{message});
        EXPECT_EQ(tart.attempt(1, Write{"Who?"}), "Now is the time to listen.");
        tart.act(1, AskAgain{});
        EXPECT_EQ(tart.asked<WriteMessage>(0).again, message);
    }
    tart.act(0, Write{"thrice"});
    EXPECT_THAT(tart.attempt(1, AskAgain{}), HasSubstr("2 times at most"));
}

TEST(Messages, EmptyAndOverlongOnesAreRefused) {
    Tart tart({0, true}, four_people, {.apart = {0}});
    tart.all(Ready{});
    EXPECT_EQ(tart.attempt(0, Write{" \n "}), "Write something to whisper.");
    const int longest = tart.asked<WriteMessage>(0).longest_message;
    EXPECT_THAT(tart.attempt(0, Write{std::string(longest + 1, 'x')}), HasSubstr("2000 characters"));
    tart.act(0, Write{std::string(longest, 'x')});
}

TEST(Statements, MustComeFromTheCasesVocabulary) {
    Tart tart;
    tart.all(Ready{});
    const auto refusal = [&](const Statement& statement) {
        return tart.attempt(0, Retell{false, {statement}});
    };
    EXPECT_THAT(refusal({4, 0, {0, 0}}), HasSubstr("whose"));
    EXPECT_THAT(refusal({0, -1, {0, 0}}), HasSubstr("no such sentence"));
    EXPECT_THAT(refusal({0, 0, {0}}), HasSubstr("each blank"));
    EXPECT_THAT(refusal({0, 0, {0, 5}}), HasSubstr("does not fit"));
    EXPECT_THAT(tart.attempt(0, Retell{}), HasSubstr("Whisper something"));
    EXPECT_THAT(tart.attempt(0, Retell{false, std::vector<Statement>(61, {0, 0, {0, 0}})}),
                HasSubstr("60 statements"));
    EXPECT_EQ(tart.asked<Compose>(0).most_statements, 60);
}

TEST(Statements, NextWhisperStartsFromThePreviousOne) {
    Tart tart;
    tart.all(Ready{});
    EXPECT_EQ(tart.asked<Compose>(0).previous, std::nullopt);
    const Retell first{true, {tart.statement(2, "Bea came before Dot")}};
    tart.act(0, first);
    while (tart.view(0).round != 2)
        tart.act(tart.view(0).waiting[0], tart.suggest(tart.view(0).waiting[0], "perfect"));
    EXPECT_EQ(tart.asked<Compose>(0).previous, first);
}

TEST(Bans, NotesOpenAfterRoundFourAndChatWithTheSolutions) {
    Tart tart;
    for (const Stage stage :
         {Stage::reading, Stage::whispering, Stage::noting, Stage::answering, Stage::over}) {
        tart.play_until(stage);
        EXPECT_EQ(Whispers::bans(tart.state).notes.has_value(), stage < Stage::noting);
        EXPECT_EQ(Whispers::bans(tart.state).chat.has_value(), stage < Stage::over);
    }
}

TEST(Questions, AreShownOnlyWhenAllAreReadyAndAnswersOnlyAtTheEnd) {
    Tart tart;
    tart.play_until(Stage::noting);
    for (const Seat seat : {0, 1, 2}) tart.act(seat, Ready{});
    EXPECT_THAT(tart.view(0).riddles, IsEmpty());
    tart.act(3, Ready{});
    EXPECT_EQ(tart.view(0).riddles.size(), 3U);
    EXPECT_THAT(tart.attempt(0, Answer{{0, 0}}), HasSubstr("each of the three"));
    EXPECT_EQ(tart.attempt(0, Answer{{0, 5, 0}}), "Question 2 has no such answer.");
    for (const Seat seat : {0, 1, 2}) tart.act(seat, tart_answer);
    EXPECT_FALSE(tart.view(0).ending || tart.view(3).answer);
    EXPECT_EQ(tart.attempt(0, tart_answer), "It is not your turn.");
    tart.act(3, tart_answer);
    EXPECT_EQ(tart.view(spectator).ending->cards.size(), 4U);
}

TEST(Score, IsAPointForEachRightAnswerInFourBands) {
    for (const auto& [score, band] : {std::pair{12, Band::perfect},
                                      {11, Band::good},
                                      {10, Band::good},
                                      {9, Band::fair},
                                      {7, Band::fair},
                                      {6, Band::poor},
                                      {0, Band::poor}}) {
        Tart tart;
        tart.play_until(Stage::answering);
        for (Seat seat = 0; seat < agent_count; ++seat) {
            Answer answer = tart_answer;
            for (int riddle = 0; riddle < riddle_count; ++riddle)
                answer.options[riddle] += 3 * seat + riddle < score ? 0 : 1;
            tart.act(seat, answer);
        }
        EXPECT_EQ(tart.view(0).ending->score, score);
        EXPECT_EQ(tart.view(0).ending->band, band);
        EXPECT_EQ(Whispers::result(tart.state)->winners.empty(), band == Band::poor);
    }
}

TEST(Score, SceneGivesItsTopAndTheEndingItsBands) {
    Tart tart;
    EXPECT_EQ(tart.state.file->scene.top_score, 12);
    tart.play_until(Stage::over);
    const View view = tart.view(spectator);
    std::string ranges;
    for (const ScoreBand& band : view.ending->bands)
        ranges += fmt::format("{}-{} ", band.lowest, band.highest);
    EXPECT_EQ(ranges, "0-6 7-9 10-11 12-12 ");
}

TEST(Hint, RulesOutOnlyWhatTheSeatsOwnCardDoes) {
    Tart tart;
    const auto hint = [&](Seat seat) {
        return Whispers::hint({tart.state.file->scene, tart.view(seat), {}});
    };
    EXPECT_EQ(reason(hint(0)), "Hints come with the questions.");
    tart.play_until(Stage::answering);
    // Dot came at 1:00: so Enzo did not, and Dot was not last.
    EXPECT_THAT(must(hint(0)).ruled_out, ElementsAre(IsEmpty(), ElementsAre(0), ElementsAre(3)));
}

}  // namespace
}  // namespace inquest::whispers
