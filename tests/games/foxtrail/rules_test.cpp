#include <set>

#include "games/foxtrail/staged.hpp"

namespace inquest::foxtrail {
namespace {

using enum Face;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<Outfit> wardrobe_of(const Options& options, int seed) {
    std::vector<Outfit> outfits(suspect_count);
    for (const Suspect& suspect : Staged(options, 1, seed).state.suspects)
        outfits[suspect.fox] = suspect.outfit;
    return outfits;
}

TEST(FoxtrailSetUp, EachThingIsWornByFourAndNoTwoFoxesDressAlike) {
    for (int seed = 1; seed <= 100; ++seed) {
        std::set<std::set<Thing>> outfits;
        std::array<int, thing_count> wearers{};
        for (const Outfit& outfit : wardrobe_of({}, seed)) {
            const std::set<Thing> things(outfit.begin(), outfit.end());
            ASSERT_EQ(things.size(), 3);
            outfits.insert(things);
            for (const Thing thing : things) ++wearers[static_cast<int>(thing)];
        }
        EXPECT_EQ(outfits.size(), 16);
        EXPECT_THAT(wearers, testing::Each(4));
    }
}

TEST(FoxtrailSetUp, WardrobeChangesBetweenGamesOnlyWhenFresh) {
    EXPECT_NE(wardrobe_of({}, 1), wardrobe_of({}, 2));
    EXPECT_EQ(wardrobe_of({.fresh_wardrobe = false}, 1), wardrobe_of({.fresh_wardrobe = false}, 2));
}

TEST(FoxtrailSetUp, TwoSuspectsStartFaceUpAndEveryoneStartsInTheCamp) {
    const View view = Staged({}, 4).view();
    EXPECT_EQ(
        std::ranges::count_if(view.cards, [](const CardView& card) { return card.suspect.has_value(); }), 2);
    EXPECT_THAT(view.pawns, ElementsAre(Square{8, 8}, Square{9, 8}, Square{8, 9}, Square{9, 9}));
}

TEST(FoxtrailSetUp, SitesLieThreeToTwelveStepsFromTheCamp) {
    std::vector<int> distances(sites.size(), board_size);
    for (const Square pawn : Staged({}, 4).state.pawns) {
        for (Site site = 0; site < std::ssize(sites); ++site)
            distances[site] = std::min(distances[site], steps_to(site, pawn));
    }
    EXPECT_THAT(distances, ElementsAre(3, 4, 4, 5, 6, 7, 7, 9, 9, 9, 11, 12));
}

TEST(FoxtrailSetUp, FoxSpeedIsFromTwoToFive) {
    for (const int speed : {2, 5}) EXPECT_EQ(reason(Foxtrail::load({}, {.fox_speed = speed})), "accepted");
    for (const int speed : {1, 6})
        EXPECT_THAT(reason(Foxtrail::load({}, {.fox_speed = speed})), HasSubstr("from 2 to 5"));
}

// Of the 216 equally likely throws of three dice at each roll that is left, how many end in success.
long successes(const Dice& dice, Goal goal, int rolls_left) {
    if (rolls_left == 0) return std::ranges::all_of(dice, [&](Face face) { return matches(face, goal); });
    long count = 0;
    for (int throws = 0; throws < 216; ++throws) {
        int sides = throws;
        const Dice next = roll_again(dice, goal, [&] { return die[std::exchange(sides, sides / 6) % 6]; });
        count += successes(next, goal, rolls_left - 1);
    }
    return count;
}

TEST(FoxtrailDice, TurnSucceedsExactly343TimesIn512) {
    constexpr long all = 216L * 216 * 216;
    EXPECT_EQ(successes({eye, eye, eye}, Goal::clues, most_rolls), all / 512 * 343);
    EXPECT_EQ(successes({paw, paw, paw}, Goal::suspects, most_rolls), all / 512 * 343);
}

TEST(FoxtrailDice, PlayedTurnsSucceedSixtySevenPercentOfTheTime) {
    constexpr int turns = 40'000;
    State state = Staged().state;
    int failures = 0;
    for (int turn = 0; turn < turns; ++turn) {
        state.phase = Choosing{};
        must(Foxtrail::apply(state, state.active, Declare{turn % 2 == 0 ? Goal::clues : Goal::suspects}));
        while (is<Rolling>(state.phase)) must(Foxtrail::apply(state, state.active, Roll{}));
        failures += std::exchange(state.fox, 0) > 0;
    }
    EXPECT_NEAR(1 - 1.0 * failures / turns, 0.67, 0.007);
}

TEST(FoxtrailDice, MatchesAreHeldAndPawPrintsAreCounted) {
    Staged game;
    game.load_dice({two_paws, eye, paw, two_paws});
    game.play(Declare{Goal::clues});
    EXPECT_THAT(std::get<Rolling>(game.state.phase).dice, ElementsAre(two_paws, eye, paw));
    game.play(Roll{});
    EXPECT_EQ(std::get<Walking>(game.state.phase).steps, 5);
    EXPECT_THAT(game.attempt(Roll{}), HasSubstr("cannot roll again"));
}

TEST(FoxtrailDice, GoalCannotChangeOnceTheDiceAreRolled) {
    Staged game;
    game.load_dice({eye, eye, eye});
    game.play(Declare{Goal::clues});
    EXPECT_EQ(game.attempt(Declare{Goal::suspects}), "You cannot choose what to look for now. Roll again.");
}

TEST(FoxtrailDice, ThirdMissSendsTheFoxOnAndEndsTheTurn) {
    for (const int speed : {2, 3, 4, 5}) {
        Staged game({.fox_speed = speed});
        game.load_dice({eye, eye, paw, paw, two_paws});
        game.play(Declare{Goal::suspects});
        game.play(Roll{});
        EXPECT_EQ(game.state.fox, 0);
        game.play(Roll{});
        EXPECT_EQ(game.state.fox, speed);
        EXPECT_TRUE(Foxtrail::question(game.state, 1));
        EXPECT_FALSE(Foxtrail::question(game.state, 0));
    }
}

TEST(FoxtrailWalking, WalkIsUpToThePawCountAndNeverDiagonal) {
    Staged game;
    game.state.phase = Walking{3};
    EXPECT_EQ(game.asked<ToWalk>().reach.size(), 25);
    EXPECT_EQ(game.attempt(Walk{{10, 10}}), "You cannot get there in 3 steps.");
    EXPECT_EQ(game.attempt(Walk{{-1, 99}}), "You cannot get there in 3 steps.");
    game.play(Walk{{9, 9}});
    EXPECT_EQ(game.state.pawns[0], (Square{9, 9}));
    EXPECT_EQ(game.state.active, 1);
}

TEST(FoxtrailWalking, PawnsNeverBlock) {
    Staged game;
    game.state.phase = Walking{3};
    EXPECT_THAT(game.asked<ToWalk>().reach, testing::IsSupersetOf({game.state.pawns[1], Square{11, 8}}));
}

TEST(FoxtrailWalking, SteppingOnASiteEndsTheMove) {
    Staged game;
    game.state.pawns[0] = {8, 6};
    game.state.phase = Walking{3};
    EXPECT_THAT(game.asked<ToWalk>().reach, Not(Contains(Square{8, 4})));
    game.play(Walk{{8, 5}});
    EXPECT_TRUE(is<Decoding>(game.state.phase));
}

TEST(FoxtrailWalking, SearchedSiteKeepsItsMarkerAndIsOrdinaryGround) {
    Staged game({.help = false}, 1);
    game.decode(Thing::hat);
    game.state.phase = Walking{3};
    game.play(Walk{{9, 5}});
    EXPECT_TRUE(is<Choosing>(game.state.phase));
    EXPECT_THAT(game.view().markers,
                ElementsAre(testing::FieldsAre(0, Thing::hat, testing::Ne(std::nullopt))));
}

TEST(FoxtrailWalking, EachUnsearchedSiteHasAnApproach) {
    Staged game;
    game.state.phase = Walking{3};
    const auto approaches = game.asked<ToWalk>().approaches;
    ASSERT_EQ(approaches.size(), 12);
    EXPECT_EQ(approaches[0], (Approach{0, {8, 5}, 0}));
    EXPECT_EQ(approaches[6], (Approach{6, {5, 8}, 4}));
}

TEST(FoxtrailClues, DecoderSaysWhetherTheThiefWearsTheThing) {
    Staged game({.help = false});
    for (const Thing thing : every_thing()) {
        game.decode(thing);
        EXPECT_EQ(game.view().markers.back().worn, game.thief().wears(thing));
    }
    game.play(EndTurn{});
    EXPECT_THAT(game.asked<ToChoose>().goals, ElementsAre(Goal::suspects));
    EXPECT_EQ(game.attempt(Declare{Goal::clues}), "There are no clues left to find.");
}

TEST(FoxtrailClues, AnswerIsUnknownUntilTheDecoderIsOpened) {
    Staged game;
    game.state.phase = Walking{3};
    game.play(Walk{{8, 5}});
    EXPECT_EQ(game.view().markers.back().worn, std::nullopt);
}

TEST(FoxtrailClues, InMemoryModeAnAnswerShowsOnce) {
    Staged game({.memory = true});
    const Thing worn = game.thief().outfit[0];
    game.decode(worn);
    EXPECT_EQ(std::get<Checking>(game.view().phase).clue, (Clue{worn, true}));
    EXPECT_FALSE(game.history.back().audience.tells_person(0));
    EXPECT_TRUE(game.history.back().audience.tells_bot(0));
    game.play(EndTurn{});
    EXPECT_EQ(game.view().markers.back().worn, std::nullopt);
    EXPECT_FALSE(game.view().to_clear);
}

TEST(FoxtrailSuspects, ThreeEyesRevealTwoHiddenSuspects) {
    Staged game;
    game.show_only({0, 1});
    game.load_dice({eye, eye, eye});
    game.play(Declare{Goal::suspects});
    for (const Card card : {0, -1, 16}) EXPECT_THAT(game.attempt(Reveal{card}), HasSubstr("still hidden"));
    game.play(Reveal{5});
    game.play(Reveal{9});
    EXPECT_THAT(game.attempt(Reveal{2}), HasSubstr("cannot turn a suspect over"));
    EXPECT_EQ(game.view().cards[9].suspect->outfit, game.state.suspects[9].outfit);
}

TEST(FoxtrailSuspects, RevealingIsNotOfferedWhenNoneIsHidden) {
    Staged game;
    game.show_only({}, Standing::face_up);
    EXPECT_THAT(game.asked<ToChoose>().goals, ElementsAre(Goal::clues));
    EXPECT_EQ(game.attempt(Declare{Goal::suspects}), "There are no suspects left to find.");
}

TEST(FoxtrailSuspects, AnyMismatchClearsASuspect) {
    for (const bool worn : {true, false}) {
        Staged game;
        const Thing thing = worn ? game.thief().outfit[0] : game.not_on_thief();
        const Card misfit = game.innocent(thing, !worn);
        game.show_only({misfit, game.innocent(thing, worn)});
        game.decode(thing);
        EXPECT_THAT(*game.view().to_clear, ElementsAre(testing::FieldsAre(misfit, Clue{thing, worn})));
    }
}

TEST(FoxtrailSuspects, HelpStopsAWrongClearingAndPointsOutAMissedOne) {
    Staged game;
    const Card misfit = game.innocent(game.thief().outfit[0], false);
    game.show_only({game.state.thief, misfit});
    game.decode(game.thief().outfit[0]);
    EXPECT_THAT(game.attempt(Clear{game.state.thief}), HasSubstr("could still be the thief"));
    EXPECT_THAT(game.attempt(EndTurn{}), HasSubstr("Look again"));
    game.play(Clear{misfit});
    game.play(EndTurn{});
}

TEST(FoxtrailSuspects, NewSuspectsAreCheckedAgainstOldClues) {
    Staged game;
    game.show_only({});
    game.decode(game.thief().outfit[0]);
    const Card misfit = game.innocent(game.thief().outfit[0], false);
    game.state.phase = Revealing{1};
    game.play(Reveal{misfit});
    EXPECT_THAT(game.attempt(EndTurn{}), HasSubstr("Look again"));
    game.play(Clear{misfit});
}

TEST(FoxtrailSuspects, WithoutHelpOrInMemoryModeMistakesStand) {
    for (const Options& options : {Options{.help = false}, Options{.memory = true}}) {
        Staged game(options);
        const Card misfit = game.innocent(game.thief().outfit[0], false);
        game.show_only({game.state.thief, misfit});
        game.decode(game.thief().outfit[0]);
        game.play(Clear{game.state.thief});
        game.play(EndTurn{});
        game.play(Clear{misfit});
    }
}

TEST(FoxtrailEnding, RightNameWinsAndWrongNameLoses) {
    Staged right;
    right.show_only({}, Standing::face_up);
    Staged wrong = right;
    right.play(Accuse{right.state.thief});
    EXPECT_TRUE(right.won());
    wrong.play(Accuse{wrong.innocent(Thing::hat, true)});
    EXPECT_TRUE(wrong.lost());
}

TEST(FoxtrailEnding, OnlyAFaceUpSuspectIsAccusedAndOnlyBetweenTurns) {
    Staged game;
    game.show_only({0});
    game.state.standings[1] = Standing::cleared;
    for (const Card card : {1, 2, 16}) EXPECT_THAT(game.attempt(Accuse{card}), HasSubstr("face up"));
    game.state.phase = Walking{3};
    EXPECT_THAT(game.attempt(Accuse{0}), HasSubstr("cannot name the thief"));
}

TEST(FoxtrailEnding, LastSuspectIsCheckedFaceUpOrNot) {
    for (const Standing last : {Standing::face_up, Standing::hidden}) {
        Staged game({.help = false});
        const Card other = game.innocent(Thing::hat, true);
        game.show_only({other}, Standing::cleared);
        game.state.standings[game.state.thief] = last;
        game.play(Clear{other});
        EXPECT_TRUE(game.won());
    }
}

TEST(FoxtrailEnding, InnocentLastSuspectLoses) {
    Staged game({.help = false});
    game.show_only({game.state.thief, game.innocent(Thing::hat, true)}, Standing::cleared);
    game.play(Clear{game.state.thief});
    EXPECT_TRUE(game.lost());
}

TEST(FoxtrailEnding, FoxEscapesOnReachingOrPassingTheEnd) {
    for (const auto& [speed, failures] : {std::pair{2, 18}, {3, 12}, {4, 9}, {5, 8}}) {
        Staged game({.fox_speed = speed});
        for (int failed = 0; failed < failures; ++failed) {
            ASSERT_FALSE(Foxtrail::result(game.state));
            game.fail_a_turn();
        }
        EXPECT_TRUE(game.lost());
        EXPECT_EQ(game.view().fox, 36);
    }
}

}  // namespace
}  // namespace inquest::foxtrail
