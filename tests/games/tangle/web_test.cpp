// The deal, modifying the web and tracing it.

#include "games/tangle/staged.hpp"

namespace inquest::tangle {
namespace {

using enum Facing;

State dealt(const Options& options, int seats, int seed = 1) {
    return must(Tangle::start({1, std::make_shared<Scene>(must(Tangle::load({}, options))),
                               std::vector<Setup<Tangle>::Player>(seats), Seed::from_number(seed)}));
}

TEST(Deal, WebAndSuspectDeckGrowWithTheTable) {
    for (const auto& [seats, tiles, suspects] :
         {std::tuple(2, 8, 6), {3, 8, 11}, {4, 8, 14}, {5, 24, 17}, {6, 24, 20}}) {
        const View view = Tangle::view(dealt({}, seats), spectator);
        EXPECT_EQ(std::ssize(view.web.tiles), tiles);
        EXPECT_EQ(view.deck + seats, suspects);
        EXPECT_EQ(view.reserve, character_count - tiles - suspects);
        for (const Tile& tile : view.web.tiles)
            EXPECT_EQ(tile.card.has_value(), tile.spot.x == 0 || tile.spot.y == 0);
    }
}

TEST(Deal, EachLevelBringsInItsCards) {
    for (int level = 1; level <= level_count; ++level) {
        const Scene scene = must(Tangle::load({}, {.level = level}));
        EXPECT_EQ(scene.has_non_characters(), level >= 3);
        for (int number = 0; const KindEntry& entry : scene.glossary.kinds) {
            EXPECT_EQ(static_cast<int>(entry.kind), number++);
            EXPECT_EQ(entry.level,
                      entry.kind <= Kind::skip ? 1 : std::max(2, 1 + static_cast<int>(entry.family)));
            EXPECT_EQ(std::ranges::count(scene.cards, entry.kind, &CardFace::kind) > 0, level >= entry.level);
            EXPECT_THAT(entry.text, testing::MatchesRegex("[A-Z].{20,90}\\."));
        }
    }
    EXPECT_EQ(reason(Tangle::load({}, {.level = 5})), "The level must be from 1 to 4, not 5.");
}

TEST(Deal, LevelOneIsThreeFifthsArrows) {
    const Scene scene = must(Tangle::load({}, {}));
    EXPECT_EQ(std::ranges::count(scene.cards, Kind::arrow, &CardFace::kind), 63);
    EXPECT_EQ(std::ranges::count(scene.cards, Kind::skip, &CardFace::kind), 21);
}

TEST(Deal, HeadquartersIsDrawnFromLevelTwoUnlessChosen) {
    unsigned drawn = 0;
    for (int seed = 1; seed <= 30; ++seed) {
        EXPECT_EQ(dealt({}, 2, seed).table.headquarters, Headquarters::precinct);
        EXPECT_EQ(dealt({2, Headquarters::laundry}, 2, seed).table.headquarters, Headquarters::laundry);
        drawn |= 1U << static_cast<int>(dealt({2}, 2, seed).table.headquarters);
    }
    EXPECT_EQ(drawn, 0b11111U);
}

TEST(Modifying, OneToThreeCardsAndNoneTwice) {
    Staged game;
    EXPECT_EQ(game.attempt(Trace{}), "Modify a card first.");
    EXPECT_EQ(game.attempt(Rotate{north, up}), "It already faces that way.");
    game.act(Rotate{north, down});
    EXPECT_THAT(game.attempt(Flip{north}), HasSubstr("already modified"));
    game.act(Flip{east});
    game.act(Flip{north_west});
    EXPECT_TRUE(is<Guessing>(game.table().phase));
}

TEST(Modifying, CardMustShareNothingWithOnesSuspectAndNoneIsAValue) {
    Staged game;
    game.state.suspects[0] = who(little, no_clothes, hat);
    EXPECT_THAT(game.attempt(Flip{south}), HasSubstr("shares a value"));
    EXPECT_THAT(game.attempt(Rotate{south, up}), HasSubstr("shares a value"));
    EXPECT_EQ(game.attempt(Flip{north}), "accepted");
}

TEST(Modifying, AnyoneFlipsAFaceDownCardButNobodyRotatesIt) {
    Staged game;
    ASSERT_GT(values_shared(game.at(south_west), ann), 0);
    EXPECT_THAT(game.attempt(Rotate{south_west, left}), HasSubstr("face-down"));
    EXPECT_EQ(game.attempt(Flip{south_west}), "accepted");
}

TEST(Modifying, CardKeepsItsFacingWhileFaceDown) {
    Staged game;
    game.act(Flip{west});
    game.act(Trace{});
    game.act(Guess{{0}, stranger});
    game.act(Flip{west});
    EXPECT_EQ(game.table().web.at(west).facing(), left);
}

TEST(Modifying, HeadquartersCostsAllThreeAndNeverFlips) {
    Staged game;
    EXPECT_EQ(game.attempt(Flip{centre}), "Headquarters cannot be flipped.");
    Staged late = game;
    late.act(Flip{north_west});
    EXPECT_THAT(late.attempt(Rotate{centre, left}), HasSubstr("all three"));
    game.act(Rotate{centre, right});
    EXPECT_THAT(game.question<ToGuess>().approaches,
                ElementsAre(Approach{{0, 1, 2}, {who(tall, no_clothes, cutlery)}}));
}

TEST(Modifying, AddingIsForWhoeverCanModifyNoFaceUpCard) {
    Staged game;
    EXPECT_THAT(game.attempt(Add{{0, -2}}), HasSubstr("only when"));
    game.state.suspects[0] = who(medium, trousers, cutlery);
    for (const Spot spot : {north, Spot{2, 2}, Spot{0, -3}, Spot{1 << 30, 0}})
        EXPECT_THAT(game.attempt(Add{spot}), HasSubstr("free place"));
    const int reserve = game.table().reserve;
    game.act(Add{{0, -2}});
    EXPECT_EQ(game.table().reserve, reserve - 1);
    EXPECT_THAT(game.route(0).path, ElementsAre(north, Spot{0, -2}));
    EXPECT_EQ(game.question<ToGuess>().approaches.front().follow.size(), 1U);
}

TEST(Modifying, NonCharacterMayModifyAnyCard) {
    Staged game;
    game.state.suspects[0] = thing;
    game.lay(south_west, up);
    for (const Spot spot : {north, south_west, south}) EXPECT_EQ(game.attempt(Flip{spot}), "accepted");
}

TEST(Buddy, ForcesANeighbourNextWhichCountsTowardTheThree) {
    Staged game;
    game.lay(north, up, Kind::buddy);
    game.act(Rotate{north, left});
    EXPECT_EQ(game.question<ToModify>().buddy, north);
    EXPECT_THAT(game.attempt(Trace{}), HasSubstr("Buddy"));
    EXPECT_THAT(game.attempt(Flip{south}), HasSubstr("Buddy"));
    game.act(Flip{north_east});
    EXPECT_EQ(game.table().turn.modified, 2);
    EXPECT_EQ(game.attempt(Trace{}), "accepted");
}

TEST(Buddy, LapsesWhenNoNeighbourCanBeModified) {
    Staged game;
    game.lay(north, up, Kind::buddy);
    game.lay(north_west, up, Kind::arrow, who(little, sweater, hat));
    game.lay(north_east, up, Kind::arrow, who(tall, dress, hat));
    game.act(Flip{north});
    EXPECT_EQ(game.attempt(Trace{}), "accepted");
}

TEST(OutOfService, CostsTheGuessUnlessItLayFaceDown) {
    Staged game;
    game.make(game.at(north_west), Kind::out_of_service);
    game.modify(1);
    game.act(Guess{{0}, stranger});
    game.lay(west, up, Kind::out_of_service);
    game.act(Flip{west});
    game.act(Trace{});
    EXPECT_EQ(game.table().turn.active, 2);
    EXPECT_EQ(game.told<Guessed>(0).size(), 1U);
}

TEST(Arrow, LeadsOnAndTheLastCardGivesTheRule) {
    Staged game;
    EXPECT_THAT((std::array{game.rule(0), game.rule(1), game.rule(2)}),
                ElementsAre("medium", "trousers", "boots"));
    game.lay(north, right);
    game.lay(north_east, up);
    EXPECT_THAT(game.route(0).path, ElementsAre(north, north_east));
    EXPECT_EQ(game.rule(0), "tall");
}

TEST(Chain, PassesOverFaceDownCardsAndIsTracedApartFromTheOthers) {
    Staged game;
    game.lay(north, right);
    game.lay(north_east, down);
    EXPECT_THAT(game.route(0).path, ElementsAre(north, north_east, east));
    EXPECT_THAT(game.route(1).path, ElementsAre(east));
    game.lay(south_east, down);
    game.act(Flip{east});
    EXPECT_THAT(game.route(0).path, ElementsAre(north, north_east, south_east));
}

TEST(Chain, StopsAtHeadquartersOrACardThatItHasPassed) {
    Staged game;
    game.lay(north, down);
    EXPECT_THAT(game.route(0).path, ElementsAre(north));
    game.lay(north, right);
    game.lay(north_east, left);
    EXPECT_THAT(game.route(0).path, ElementsAre(north, north_east));
}

TEST(Chain, StopsAtAGapEvenWhenSkipping) {
    Staged game;
    game.lay({0, -2}, right, Kind::skip, stranger);
    game.lay({2, -2}, up, Kind::arrow, who(tall, dress, hat));
    EXPECT_THAT(game.route(0).path, ElementsAre(north, Spot{0, -2}));
}

TEST(Chain, GivesNoRuleWhenEmptyOrEndingOnANonCharacter) {
    Staged game;
    game.lay(east, right, Kind::arrow, thing);
    game.act(Flip{north});
    EXPECT_EQ(game.rule(0), "none");
    EXPECT_EQ(game.rule(1), "none");
}

TEST(Diagonal, LeadsToTheCornerClockwiseOfItsFacing) {
    Staged game;
    game.lay(north, right, Kind::diagonal);
    EXPECT_THAT(game.route(0).path, ElementsAre(north, east));
}

TEST(Skip, JumpsTheNextCardEvenHeadquarters) {
    Staged game;
    game.lay(north, down, Kind::skip);
    EXPECT_THAT(game.route(0).path, ElementsAre(north, south));
    game.lay(north, right);
    game.lay(north_east, down, Kind::skip);
    game.lay(south_east, down);
    EXPECT_THAT(game.route(0).path, ElementsAre(north, north_east, south_east));
}

TEST(Multiarrow, LetsTheActivePlayerChoose) {
    Staged game;
    game.lay(north, up, Kind::multiarrow);
    game.lay(north_east, up);
    game.modify(1);
    EXPECT_EQ(game.question<ToFollow>().routes.size(), 2U);
    EXPECT_EQ(game.attempt(Follow{2}), "The chain has no such route.");
    game.act(Follow{1});
    EXPECT_EQ(game.rule(0), "tall");
}

TEST(Multiarrow, AsksNothingWhenBothWaysComeToTheSame) {
    Staged game;
    game.lay(north, up, Kind::multiarrow);
    game.modify(1);
    EXPECT_TRUE(is<Guessing>(game.table().phase));
}

TEST(Negate, ForbidsTheValueAndTwoCancel) {
    Staged game;
    game.lay(north, right, Kind::negate);
    Staged once = game;
    once.modify(1);
    EXPECT_EQ(once.rule(0), "not medium");
    EXPECT_EQ(Cards(once.question<ToGuess>().approaches[0].cards), having(bit(little) | bit(tall)));
    game.lay(north_east, up, Kind::negate);
    EXPECT_EQ(game.rule(0), "tall");
}

TEST(RuleChange, ReplacesTheRuleAndClearsNegation) {
    Staged game;
    game.lay(north, right, Kind::negate);
    game.lay(north_east, down, Kind::rule_change).becomes = Demand::accessory;
    EXPECT_EQ(game.rule(0), "smartphone");
}

TEST(Taxi, RidesToAnotherOrStopsTheChain) {
    Staged game;
    game.lay(north, right, Kind::taxi);
    game.lay(north_east, up);
    EXPECT_THAT(game.route(0).path, ElementsAre(north));
    game.lay(south_west, up, Kind::taxi);
    EXPECT_THAT(game.route(0).path, ElementsAre(north, south_west, west));
    game.lay(south_east, down, Kind::taxi);
    EXPECT_EQ(game.view().chains[0].routes.size(), 2U);
}

TEST(Flee, SwapsOnceAfterTracingAndNeverWithHeadquarters) {
    Staged game;
    const Card fugitive = game.at(north);
    game.lay(north, up, Kind::flee);
    game.lay(north_east, down, Kind::flee);
    game.modify(1);
    EXPECT_EQ(game.question<ToSwap>().escapes.size(), 2U);
    EXPECT_THAT(game.attempt(Swap{centre}), HasSubstr("face-up card beside"));
    game.act(Swap{north_east});
    EXPECT_TRUE(is<Guessing>(game.table().phase));
    EXPECT_EQ(game.at(north_east), fugitive);
    EXPECT_THAT(game.route(0).path, ElementsAre(north));
    EXPECT_EQ(game.rule(0), "tall");
}

TEST(Flee, StaysWhenNoNeighbourIsFaceUp) {
    Staged game;
    game.lay(north, up, Kind::flee);
    game.act(Flip{south_east});
    game.act(Trace{});
    EXPECT_TRUE(is<Guessing>(game.table().phase));
}

TEST(Preview, ShowsWhatARotationWouldDoButNotAFaceDownCard) {
    Staged game;
    game.lay(north, right);
    const std::vector<Preview> previews = game.question<ToModify>().previews;
    const auto preview = [&](const Modification& action) {
        return *std::ranges::find(previews, action, &Preview::action);
    };
    const Route blind = preview(Flip{north_east}).chains[0].routes.at(0);
    EXPECT_TRUE(blind.unknown);
    EXPECT_EQ(blind.rule, std::nullopt);
    game.act(Rotate{centre, left});
    EXPECT_EQ(preview(Rotate{centre, left}).chains, game.view().chains);
}

}  // namespace
}  // namespace inquest::tangle
