// What bots make of what they hear, and what the review makes of it.

#include "games/whispers/tart.hpp"

namespace inquest::whispers {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

// Whispers go 0 to 1 to 2 to 3. Perfect bots play every seat, but for what Quill, in seat 1, says.
Tart with_quill_saying(const std::function<std::vector<Statement>(const Tart&)>& statements) {
    Tart tart;
    for (View now = tart.view(1); now.stage != Stage::over; now = tart.view(1)) {
        const Seat seat = now.waiting.at(0);
        const bool is_quills_whisper = seat == 1 && std::holds_alternative<Compose>(*now.question);
        tart.act(seat, is_quills_whisper ? Retell{true, statements(tart)} : tart.suggest(seat, "perfect"));
    }
    return tart;
}

std::vector<Fate> fates(const Journey& journey) {
    std::vector<Fate> found(journey.hops.size());
    std::ranges::transform(journey.hops, found.begin(), &Hop::fate);
    return found;
}

TEST(Bots, KnowOnlyWhatTheyWereToldAndPassOnAMistakeAsItWasSaid) {
    const auto mistake = [](const Tart& tart) { return std::vector{tart.statement(0, "Dot came at 5:00")}; };
    const Tart tart = with_quill_saying(mistake);
    const std::vector<Statement> by_uma = tart.state.retold[2]->statements;
    EXPECT_THAT(by_uma, Contains(mistake(tart)[0]));
    EXPECT_THAT(by_uma, Not(Contains(tart.statement(0, "Dot came at 1:00"))));
    const auto answers = tart.view(0).ending->answers;
    EXPECT_EQ(answers[0], tart_answer.options);
    // Dot, whom Zeki has been told came last.
    EXPECT_EQ(answers[3][2], 3);
}

TEST(Bots, TrustTheirOwnCardAndThenTheFewestRetellings) {
    const Tart tart = with_quill_saying([](const Tart& now) {
        return std::vector{now.statement(3, "Dot came at 5:00"), now.statement(0, "Dot came at 1:00"),
                           now.statement(1, "Cyril came before Bea")};
    });
    const std::vector<int> by_uma = tart.view(0).ending->answers[2];
    EXPECT_EQ(by_uma[1], tart_answer.options[1]);
    EXPECT_EQ(by_uma[2], tart_answer.options[2]);
}

TEST(Bots, HumanDropsSomeFactsGarblesOthersAndNeverLosesItsOwnCard) {
    std::map<Fate, int> counts;
    for (int seed = 0; seed < 40; ++seed) {
        Tart tart;
        tart.play_until(Stage::over, "human", seed);
        for (const Journey& journey : must(Whispers::review(tart.state, tart.log)).journeys) {
            EXPECT_EQ(journey.hops.front().fate, Fate::kept);
            for (const Hop& hop : journey.hops) ++counts[hop.fate];
        }
    }
    EXPECT_GT(counts[Fate::lost], 0);
    EXPECT_GT(counts[Fate::changed], 0);
    EXPECT_GT(counts[Fate::kept], 5 * (counts[Fate::lost] + counts[Fate::changed]));
}

TEST(Review, ShowsWhereAFactWasChanged) {
    const Tart tart =
        with_quill_saying([](const Tart& now) { return std::vector{now.statement(0, "Dot came at 2:00")}; });
    const Review review = must(Whispers::review(tart.state, tart.log));
    const Journey& dot = review.journeys.at(0);
    // Ines tells it twice, Quill changes it twice, and Uma passes on the change.
    EXPECT_THAT(fates(dot), ElementsAre(Fate::kept, Fate::changed, Fate::kept, Fate::changed, Fate::changed));
    EXPECT_EQ(review.tellings[dot.hops[1].telling].from, 1);
    EXPECT_EQ(dot.hops[1].became, tart.statement(0, "Dot came at 2:00"));
}

TEST(Review, CountsTheWrongSourceAsAChangeAndSilenceAsALoss) {
    const Tart moved =
        with_quill_saying([](const Tart& now) { return std::vector{now.statement(3, "Dot came at 1:00")}; });
    EXPECT_EQ(must(Whispers::review(moved.state, moved.log)).journeys[0].hops[1].became->whose, 3);
    const Tart silent = with_quill_saying([](const Tart&) { return std::vector<Statement>{}; });
    EXPECT_EQ(must(Whispers::review(silent.state, silent.log)).journeys[0].hops[1].fate, Fate::lost);
}

TEST(Review, DoesNotPretendToFollowWhispersAloud) {
    Tart tart({1, false}, {true, true, true, true});
    tart.play_until(Stage::over);
    for (const Journey& journey : must(Whispers::review(tart.state, tart.log)).journeys)
        EXPECT_THAT(fates(journey), testing::AllOf(Not(testing::IsEmpty()), testing::Each(Fate::unrecorded)));
}

TEST(Review, WalksToEachAnswerByWayOfEarlierSteps) {
    const auto deductions = deduce_answers(*Tart().state.file);
    const Deduction& last = deductions[0].back();
    EXPECT_EQ(last.conclusion, "Who ate the tart? Abel.");
    EXPECT_THAT(last.facts, ElementsAre(5));
    EXPECT_EQ(deductions[0].at(last.steps.at(0)).conclusion, "Abel carried the mop.");
}

}  // namespace
}  // namespace inquest::whispers
