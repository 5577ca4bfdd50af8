#include "games/foxtrail/bots/bots.hpp"

#include "games/foxtrail/staged.hpp"

namespace inquest::foxtrail {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

Staged played_by(std::string_view name, const Options& options, int seed) {
    const auto bots = Foxtrail::bots();
    const auto bot = std::ranges::find(bots, name, [](const auto& known) { return known.info.name; });
    Staged game(options, 2, seed);
    Rng rng(Seed::from_number(seed));
    while (!Foxtrail::result(game.state)) {
        const Action action = game.consult([&](const auto& sight) { return bot->choose(sight, rng); });
        if (game.attempt(action) != "accepted") throw std::runtime_error("a bot's move was refused");
    }
    return game;
}

TEST(FoxtrailBots, BestOutplaysSimpleAndAccusesInDoubtOnlyOnTheLastLife) {
    int lead = 0;
    for (int seed = 1; seed <= 300; ++seed) {
        const Staged best = played_by("best", {.fox_speed = 4}, seed);
        const Staged simple = played_by("simple", {.fox_speed = 4}, seed);
        lead += best.won() - simple.won();
        EXPECT_TRUE(best.won() || best.state.fox >= trail_length - 4);
        EXPECT_TRUE(simple.won() || simple.state.fox == trail_length);
    }
    EXPECT_GT(lead, 20);
}

TEST(FoxtrailBots, BestGuessesWhenOneMoreTurnIsUnlikelyToHelp) {
    Staged game;
    game.show_only({0, 1}, Standing::cleared);
    game.state.pawns[0] = {17, 17};
    game.state.standings[2] = Standing::hidden;
    game.state.fox = 30;
    EXPECT_TRUE(is<Declare>(game.consult(best_move)));
    game.state.fox = 33;
    EXPECT_TRUE(is<Accuse>(game.consult(best_move)));
}

TEST(FoxtrailBots, BestLeavesASiteToTheTeammateWhoIsBesideIt) {
    Staged game;
    game.state.phase = Walking{4};
    game.state.pawns = {{2, 7}, {0, 10}};
    const Site beside_teammate = 6;
    const Site further = 5;
    ASSERT_LT(steps_to(beside_teammate, game.state.pawns[0]), steps_to(further, game.state.pawns[0]));
    EXPECT_EQ(site_at(std::get<Walk>(game.consult(best_move)).to, ~Sites{}), further);
}

TEST(FoxtrailHint, SaysWhoIsStillPossibleAndWhyNotTheOthers) {
    Staged game({.help = false});
    const Clue clue{game.thief().outfit[0], true};
    const Card misfit = game.innocent(clue.thing, false);
    game.show_only({game.state.thief, misfit});
    game.decode(clue.thing);
    const Hint hint = must(game.consult(Foxtrail::hint));
    EXPECT_THAT(hint.possible, ElementsAre(game.state.thief));
    EXPECT_THAT(hint.alibis, ElementsAre(FieldsAre(misfit, clue)));
    EXPECT_EQ(hint.hidden, 14);
    EXPECT_EQ(std::get<Clear>(*hint.advice).card, misfit);
}

TEST(FoxtrailHint, RulesOutTheHiddenFoxesOnceAllFourWearersAreFaceUp) {
    Staged game({.help = false});
    const Thing worn = game.thief().outfit[0];
    for (Card card = 0; card < suspect_count; ++card)
        game.state.standings[card] =
            game.state.suspects[card].wears(worn) ? Standing::face_up : Standing::hidden;
    game.decode(worn);
    EXPECT_EQ(must(game.consult(Foxtrail::hint)).hidden, 0);
}

TEST(FoxtrailHint, IsNotGivenInMemoryMode) {
    EXPECT_EQ(reason(Staged({.memory = true}).consult(Foxtrail::hint)), "There are no hints in memory mode.");
}

TEST(FoxtrailHint, CanBeSwitchedOff) {
    EXPECT_EQ(reason(Staged({.hints = false}).consult(Foxtrail::hint)), "This table plays without hints.");
}

TEST(FoxtrailReview, ShowsWhomEachClueRuledOutAndWhoWasClearedTooSoon) {
    Staged game({.memory = true});
    const Card misfit = game.innocent(game.thief().outfit[0], false);
    game.show_only({game.state.thief, misfit});
    for (const Thing thing : game.thief().outfit) game.decode(thing);
    game.play(Clear{misfit});
    game.play(Clear{game.state.thief});
    const Review review = must(Foxtrail::review(game.state, game.history));
    ASSERT_EQ(review.lessons.size(), 3);
    EXPECT_EQ(review.lessons[0].ruled_out.size(), 12);
    EXPECT_THAT(review.left, ElementsAre(game.state.thief));
    EXPECT_THAT(review.cleared_too_soon, ElementsAre(game.state.thief));
}

}  // namespace
}  // namespace inquest::foxtrail
