// Guesses, captures, the cards that act in hand, and the end of the game.

#include "games/tangle/staged.hpp"

namespace inquest::tangle {
namespace {

using enum Facing;

Cards guessable(const Staged& game, int approach = 0) {
    return Cards(game.question<ToGuess>().approaches.at(approach).cards);
}

TEST(Guessing, FollowsAsManyRulesAsCardsWereModified) {
    Staged game;
    game.modify(2);
    EXPECT_EQ(game.question<ToGuess>().approaches.size(), 3U);
    for (const std::vector<int>& follow : {std::vector{0}, {0, 1, 2}, {0, 0}, {0, 3}, {-1, 0}})
        EXPECT_THAT(game.attempt(Guess{follow, who(medium, trousers, boots)}), HasSubstr("as many rules"));
    EXPECT_THAT(game.attempt(Guess{{0, 2}, bob}), HasSubstr("breaks a rule"));
    for (const Card card : {-1, thing, 9999})
        EXPECT_EQ(game.attempt(Guess{{0, 1}, card}), "Name a character.");
    EXPECT_EQ(game.attempt(Guess{{0, 1}, bob}), "accepted");
}

TEST(Guessing, MissEarnsPrivateAnswersAboutEachRuleFollowed) {
    Staged game;
    game.modify(2);
    game.act(Guess{{0, 2}, who(medium, dress, boots)});
    std::vector<std::string> answers;
    for (const Answered& answer : game.told<Answered>(0))
        answers.push_back(fmt::format("{} {} {}", answer.seat, answer.rule.text, answer.fits));
    EXPECT_THAT(answers, ElementsAre("1 medium true", "2 medium false", "1 boots false", "2 boots true"));
    EXPECT_EQ(game.told<Answered>(1).size(), 2U);
    EXPECT_THAT(game.told<Answered>(spectator), IsEmpty());
    EXPECT_EQ(game.told<Guessed>(spectator).size(), 1U);
}

TEST(Guessing, RotatingHeadquartersEarnsOneAnswer) {
    Staged game;
    game.act(Rotate{centre, right});
    game.act(Guess{.follow = {0, 1, 2}, .card = who(tall, no_clothes, cutlery), .ask = 2});
    ASSERT_EQ(game.told<Answered>(1).size(), 1U);
    EXPECT_EQ(game.told<Answered>(1)[0].rule.text, "cutlery");
}

TEST(Guessing, NobodyCapturesTheirOwnSuspect) {
    Staged game;
    game.lay(north, up, Kind::negate);
    game.modify(1);
    game.act(Guess{{0}, ann});
    EXPECT_THAT(game.points(), ElementsAre(0, 0, 0));
}

TEST(Capture, ScoresAndTheVictimDrawsAndReplacesACard) {
    Staged game;
    const int deck = game.table().deck;
    game.capture_bob();
    EXPECT_THAT(game.points(), ElementsAre(1, 0, 0));
    EXPECT_THAT(game.told<Answered>(0), IsEmpty());
    EXPECT_NE(game.state.suspects[1], bob);
    EXPECT_EQ(game.table().deck, deck - 1);
    EXPECT_EQ(game.table().asked(), 1);
    EXPECT_EQ(game.attempt(Replace{{centre}}), "Headquarters cannot be replaced.");
    EXPECT_EQ(game.attempt(Replace{{north, south}}), "Replace one card.");
    const Card old = game.at(north_east);
    game.act(Replace{{north_east}});
    EXPECT_TRUE(game.table().web.at(north_east).is_face_up());
    EXPECT_NE(game.at(north_east), old);
}

TEST(ColdTrail, FifthTurnWithoutACaptureEndsWithAReplacement) {
    Staged game;
    game.capture_bob();
    game.act(Replace{{west}});
    for (int turn = 0; turn < cold_trail; ++turn) game.pass();
    EXPECT_TRUE(std::get<Replacing>(game.table().phase).cold_trail);
    EXPECT_EQ(game.table().asked(), game.table().turn.active);
    game.act(Replace{{west}});
    game.pass();
    EXPECT_TRUE(is<Modifying>(game.table().phase));
}

TEST(Call, NamesOnePlayerAndIgnoresTheWeb) {
    Staged game;
    game.state.suspects[2] = thing;
    game.lay(north, up, Kind::last_chance);
    game.modify(3);
    EXPECT_EQ(game.attempt(Call{0}), "Choose a rival.");
    Staged wrong = game;
    wrong.act(Call{1});
    EXPECT_THAT(wrong.points(), ElementsAre(0, 0, 0));
    EXPECT_THAT(wrong.told<Answered>(0), IsEmpty());
    game.act(Call{2});
    EXPECT_THAT(game.points(), ElementsAre(1, 0, 0));
}

TEST(Call, IsNotOfferedBeforeLevelThree) {
    Staged game(2);
    game.modify(1);
    EXPECT_EQ(game.attempt(Call{1}), "At this level everyone has a suspect.");
}

TEST(FittingRoom, AsksForHeightAndClothesAndRulesThatClashAreDropped) {
    Staged game(2, Headquarters::fitting_room);
    game.modify(3);
    EXPECT_EQ(game.rule(1), "tall and trousers");
    const std::vector<Approach> approaches = game.question<ToGuess>().approaches;
    ASSERT_EQ(approaches.size(), 2U);
    EXPECT_THAT(approaches[0].follow, ElementsAre(0, 2));
    EXPECT_EQ(approaches[1], (Approach{{1, 2}, {who(tall, trousers, boots)}}));
}

TEST(Laundry, AllowsAnyClothesInTheChain) {
    Staged game(2, Headquarters::laundry);
    game.lay(east, up);
    game.lay(north_east, up);
    game.modify(1);
    EXPECT_EQ(guessable(game, 1), having(bit(trousers) | bit(no_clothes)));
}

TEST(HallOfMirrors, AsksForTwoValuesOfTheLastCard) {
    Staged game(2, Headquarters::hall_of_mirrors);
    game.modify(1);
    EXPECT_EQ(guessable(game, 2).size(), 1 + 2 + 4 + 6);
    EXPECT_TRUE(guessable(game, 2).has(who(medium, sweater, boots)));
}

TEST(Confessional, AsksForAValueOfOnesOwnWhileTheChainIsShort) {
    Staged game(2, Headquarters::confessional);
    game.lay(north, right);
    game.lay(north_east, up);
    Staged longer = game;
    longer.lay(north_east, down);
    EXPECT_EQ(longer.rule(0), "none");
    game.modify(1);
    EXPECT_THAT(game.route(0).rule->values, IsEmpty());
    EXPECT_EQ(guessable(game), having(values_of(ann)));
    game.act(Guess{{0}, stranger});
    EXPECT_EQ(game.told<Answered>(1).at(0).rule.text, "medium or dress or spear");
    EXPECT_TRUE((Cards(game.view(spectator).notebook[0]) - having(values_of(stranger))).empty());
}

TEST(StrictResearch, GuessesAtOnePlayer) {
    Staged game;
    game.lay(south, down, Kind::strict_research);
    game.modify(1);
    EXPECT_THAT(game.attempt(Guess{{0}, bob}), HasSubstr("one rival"));
    game.act(Guess{.follow = {0}, .card = bob, .target = 2});
    EXPECT_THAT(game.points(), ElementsAre(0, 0, 0));
    EXPECT_THAT(game.told<Answered>(1), IsEmpty());
    EXPECT_EQ(game.told<Answered>(2).size(), 1U);
}

TEST(WideSweep, NamesTwoValuesAndMayCaptureTwo) {
    Staged game;
    const Card twin = game.state.suspects[2] = who(medium, trousers, spear);
    Staged plain = game;
    plain.modify(1);
    EXPECT_THAT(plain.attempt(Guess{{0}, bob, twin}), HasSubstr("Only a Wide Sweep"));
    game.lay(south, down, Kind::wide_sweep);
    game.modify(1);
    EXPECT_THAT(game.attempt(Guess{{0}, bob, stranger}), HasSubstr("differ in one value"));
    EXPECT_THAT(game.attempt(Guess{{0}, bob, who(tall, trousers, hat)}), HasSubstr("breaks a rule"));
    game.act(Guess{{0}, bob, twin});
    EXPECT_THAT(game.points(), ElementsAre(2, 0, 0));
    game.act(Replace{{north}});
    EXPECT_EQ(game.table().asked(), 2);
}

TEST(LastChance, PaysEveryRivalForAMissWithoutTouchingTheSuspectDeck) {
    Staged game;
    game.lay(south, down, Kind::last_chance);
    const int deck = game.table().deck;
    Staged right = game;
    right.capture_bob();
    EXPECT_THAT(right.points(), ElementsAre(1, 0, 0));
    game.pass();
    EXPECT_THAT(game.points(), ElementsAre(0, 1, 1));
    EXPECT_EQ(game.table().deck, deck);
}

TEST(SilentKiller, ModifiesOneCardWhateverABuddyAsks) {
    Staged game;
    game.make(ann, Kind::silent_killer);
    game.lay(north, up, Kind::buddy);
    EXPECT_THAT(game.attempt(Rotate{centre, left}), HasSubstr("Silent Killer"));
    game.act(Flip{north});
    EXPECT_THAT(game.attempt(Flip{north_east}), HasSubstr("Silent Killer"));
    EXPECT_EQ(game.attempt(Trace{}), "accepted");
}

TEST(Unafraid, ModifiesThreeCardsIfItCan) {
    Staged game;
    game.make(ann, Kind::unafraid);
    game.act(Flip{north});
    game.act(Flip{south});
    EXPECT_THAT(game.attempt(Trace{}), HasSubstr("Unafraid"));
    Card akin = 1;
    for (const Spot spot : {north_west, north_east, west, east, south_west, south_east})
        game.lay(spot, up, Kind::arrow, akin++);
    EXPECT_EQ(game.attempt(Trace{}), "accepted");
}

TEST(Ego, NamesItsOwnValuesWhereTheRulesLeaveAChoice) {
    Staged game;
    game.make(ann, Kind::ego);
    game.modify(1);
    EXPECT_THAT(guessable(game).list(), ElementsAre(who(medium, dress, necklace)));
}

TEST(Repetitive, RepeatsAValueOfTheLastTurnsGuessIfItCan) {
    Staged game;
    game.make(bob, Kind::repetitive);
    game.pass();
    Staged bound = game;
    bound.act(Rotate{centre, right});
    EXPECT_THAT(guessable(bound).list(), ElementsAre(who(tall, no_clothes, cutlery)));
    game.modify(1);
    EXPECT_EQ(guessable(game, 1), having(bit(trousers)) & having(values_of(stranger)));
}

TEST(Thingphobia, NeverSaysYouHaveNoSuspect) {
    Staged game;
    game.make(ann, Kind::thingphobia);
    game.modify(1);
    EXPECT_THAT(game.question<ToGuess>().may_call, IsEmpty());
    EXPECT_THAT(game.attempt(Call{1}), HasSubstr("Thingphobia"));
}

TEST(Obsession, MustSayYouHaveNoSuspectEveryThirdTurn) {
    Staged game;
    game.make(ann, Kind::obsession);
    for (int turn = 0; turn < 6; ++turn) {
        game.table().turn.cold = 1;
        game.pass();
    }
    game.modify(1);
    EXPECT_THAT(game.attempt(Guess{{0}, stranger}), HasSubstr("Obsession"));
    game.act(Call{1});
    EXPECT_EQ(game.table().players[0].turns_without_call, 0);
}

TEST(Payback, GivesAFreeGuessThatIgnoresTheWebAndDoesNotChain) {
    Staged game;
    game.make(bob, Kind::payback);
    game.make(ann, Kind::payback);
    game.capture_bob();
    game.act(Replace{{west}});
    EXPECT_EQ(guessable(game), characters);
    game.act(Guess{{}, ann});
    EXPECT_THAT(game.points(), ElementsAre(1, 1, 0));
    game.act(Replace{{west}});
    EXPECT_TRUE(is<Modifying>(game.table().phase));
}

TEST(Wallflower, JoinsTheWebAndThePointComesFromTheDeck) {
    Staged game;
    game.make(bob, Kind::wallflower);
    const int deck = game.table().deck;
    game.capture_bob();
    EXPECT_THAT(game.attempt(Plant{north}), HasSubstr("free place"));
    game.act(Plant{{2, 0}});
    EXPECT_EQ(game.at({2, 0}), bob);
    EXPECT_THAT(game.points(), ElementsAre(1, 0, 0));
    EXPECT_EQ(game.table().deck, deck - 2);
    EXPECT_TRUE(is<Modifying>(game.table().phase));
}

TEST(Pyromaniac, ReplacesThreeCardsAndSparesHeadquarters) {
    Staged game;
    game.make(bob, Kind::pyromaniac);
    game.capture_bob();
    EXPECT_THAT(game.attempt(Replace{{north, centre, south}}), HasSubstr("Headquarters"));
    EXPECT_THAT(game.attempt(Replace{{north, north, south}}), HasSubstr("different"));
    const int reserve = game.table().reserve;
    game.act(Replace{{north, east, south}});
    EXPECT_EQ(game.table().reserve, reserve - 3);
    EXPECT_TRUE(is<Modifying>(game.table().phase));
}

TEST(Ending, EmptyDeckFinishesTheRoundFromTheReserve) {
    Staged game;
    game.table().deck = 0;
    const int reserve = game.table().reserve;
    game.capture_bob();
    EXPECT_EQ(game.table().reserve, reserve - 1);
    game.act(Replace{{west}});
    game.pass();
    EXPECT_FALSE(Tangle::result(game.state));
    game.pass();
    EXPECT_THAT(Tangle::result(game.state).value().winners, ElementsAre(0));
}

TEST(Ending, ComesAtOnceIfThereIsNoCardAtAllToDraw) {
    Staged game;
    game.table().deck = game.table().reserve = 0;
    game.capture_bob();
    EXPECT_THAT(Tangle::result(game.state).value().winners, ElementsAre(0));
}

TEST(Ending, TurnLimitEndsItAndTiesGoToFewestLostOrAreShared) {
    Staged game;
    game.table().turn.number = turn_limit - 5;
    game.table().players = {{{2, 1}, {2, 2}, {2, 1}}};
    for (int turn = 0; turn < 6; ++turn) {
        game.table().turn.cold = 1;
        game.pass();
    }
    const Result result = Tangle::result(game.state).value();
    EXPECT_EQ(result.turns, turn_limit);
    EXPECT_THAT(result.winners, ElementsAre(0, 2));
}

}  // namespace
}  // namespace inquest::tangle
