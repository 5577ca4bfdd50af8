#include <gmock/gmock.h>

#include "core/history.hpp"
#include "core/variant.hpp"
#include "games/manor/bots/notebook.hpp"
#include "games/manor/manor.hpp"
#include "suite/playthrough.hpp"

namespace inquest::manor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

enum : Card { pantry, snug, porch, ada, ben, cleo, dev, eli, fay, ladle, mop, peg };

State dealt(const std::string& options, int seats, int humans = 0) {
    return must(Manor::start(suite::set_up<Manor>({options, seats, humans}, 1)));
}

// The cottage, where seats 0 to 2 play Ada, Ben and Cléo, and start at x = 1 to 3:
//
//   AA######BB    A is the pantry, with a passage to B, the snug
//   AA######BB
//   ^123456..^    y = 2
//   ####v#####
//   ###CCC####    C is the porch
class Cottage : public testing::Test {
protected:
    Cottage() { begin(""); }

    void begin(const std::string& more_options, int humans = 0) {
        state = dealt(R"({"card_set":"cottage","layout":"corridor")" + more_options + "}", 3, humans);
        state.envelope = {fay, peg, porch};
        state.players[0].hand = Cards({pantry, ada, ben});
        state.players[1].hand = Cards({cleo, dev, ladle});
        state.players[2].hand = Cards({snug, eli, mop});
        events.clear();
    }

    std::string attempt(const Action& action) {
        const Seat seat = is<Showing>(state.phase) ? std::get<Showing>(state.phase).asked : state.active;
        const auto outcome = Manor::apply(state, seat, action);
        if (outcome) events.insert(events.end(), outcome->begin(), outcome->end());
        return reason(outcome);
    }

    void play(std::initializer_list<Action> actions) {
        for (const Action& action : actions) ASSERT_EQ(attempt(action), "accepted") << encode(action).text;
    }

    void rolled(int one, int other) { state.phase = Moving{{one, other}}; }
    void entered(Room room) {
        state.mover().place = InRoom{room};
        state.phase = MayGuess{room};
    }

    template <class Asked>
    Asked question() const {
        return std::get<Asked>(*Manor::question(state, state.active));
    }

    Notebook notebook(Seat seat, Attention attention) const {
        History<Event> history;
        history.add(events);
        return {{*state.scene, Manor::view(state, seat), history.for_bot(seat)}, attention};
    }

    static Place at(int x) { return Square{x, 2}; }

    State state = dealt("{}", 3);
    Events<Event> events;
};

std::vector<int> hand_sizes(const State& state) {
    std::vector<int> sizes;
    sizes.reserve(state.players.size());
    for (const Player& player : state.players) sizes.push_back(player.hand.size());
    return sizes;
}

TEST(Deal, GoesRoundFromTheFirstSeat) {
    EXPECT_THAT(hand_sizes(dealt("{}", 4)), ElementsAre(5, 5, 4, 4));
    EXPECT_THAT(hand_sizes(dealt(R"({"motives":true})", 4)), ElementsAre(6, 6, 6, 5));
}

TEST(Deal, EarlierSeatHasFirstChoiceOfCharacterAndColour) {
    auto setup = suite::set_up<Manor>({R"({"card_set":"cottage","board":false})", 4}, 1);
    setup.players[1].pick = setup.players[2].pick = {0, Colour::green};
    setup.players[3].pick = {99, Colour::red};
    const State state = must(Manor::start(setup));
    const auto piece = [](Card character, Colour colour) {
        return testing::AllOf(testing::Field(&Player::character, character),
                              testing::Field(&Player::colour, colour));
    };
    EXPECT_THAT(state.players, ElementsAre(piece(ben, Colour::blue), piece(ada, Colour::green),
                                           piece(cleo, Colour::yellow), piece(dev, Colour::red)));
}

TEST_F(Cottage, WalkCannotExceedTheRollJumpOrCrossAWall) {
    rolled(1, 1);
    EXPECT_EQ(attempt(Walk{{at(2), at(3), at(4)}}), "That is 3 steps, and you rolled 2.");
    EXPECT_THAT(attempt(Walk{{at(4)}}), HasSubstr("one square at a time"));
    EXPECT_THAT(attempt(Walk{{InRoom{pantry}}}), HasSubstr("use the doors"));
    EXPECT_THAT(attempt(Walk{{Square{-7, 900}}}), HasSubstr("one square at a time"));
}

TEST_F(Cottage, PiecesPassThroughEachOtherButDoNotShareASquare) {
    rolled(2, 4);
    EXPECT_EQ(attempt(Walk{{at(2), at(3)}}), "Someone is standing on that square.");
    play({Walk{{at(2), at(3), at(4)}}});
    EXPECT_EQ(state.players[0].place, at(4));
    EXPECT_EQ(state.active, 1);
}

TEST_F(Cottage, EnteringARoomCostsAStepAndEndsTheMove) {
    rolled(3, 3);
    EXPECT_EQ(attempt(Walk{{at(0), InRoom{pantry}, at(0)}}), "Entering a room ends your move.");
    play({Walk{{at(0), InRoom{pantry}}}});
    EXPECT_EQ(question<ToGuess>().room, pantry);
}

TEST_F(Cottage, PieceMustLeaveItsRoomAndCannotGoBackThatTurn) {
    state.mover().place = InRoom{pantry};
    EXPECT_EQ(attempt(Guess{{ada, mop, pantry}}), "You must enter a room before you guess.");
    rolled(1, 2);
    EXPECT_EQ(attempt(Walk{}), "You must leave the room.");
    EXPECT_EQ(attempt(Walk{{at(0), InRoom{pantry}}}), "You cannot go back into the room you just left.");
}

TEST_F(Cottage, PieceThatIsWalledInMayStay) {
    state.players[0].place = InRoom{pantry};
    state.players[1].place = at(0);
    state.players[2].place = at(1);
    rolled(1, 1);
    play({Walk{}});
    EXPECT_EQ(state.active, 1);
}

TEST_F(Cottage, EveryPlaceOfferedIsAcceptedAndNoOther) {
    state.mover().place = InRoom{porch};
    rolled(3, 4);
    const State before = state;
    const auto moves = question<ToMove>();
    EXPECT_EQ(moves.reach.size(), 13U);
    for (int stop = 0; stop < std::ssize(moves.reach); ++stop) {
        state = before;
        EXPECT_EQ(attempt(Walk{moves.path_to(stop)}) == "accepted", moves.reach[stop].may_stop) << stop;
    }
}

TEST_F(Cottage, OnlyADoubleSixGoesStraightToAnotherRoom) {
    state.mover().place = InRoom{pantry};
    rolled(5, 5);
    EXPECT_THAT(attempt(Dash{snug}), HasSubstr("double six"));
    rolled(6, 6);
    EXPECT_THAT(question<ToMove>().dash_to, ElementsAre(snug, porch));
    EXPECT_EQ(attempt(Dash{pantry}), "You must leave the room.");
    EXPECT_EQ(attempt(Dash{ada}), "There is no such room.");
    play({Dash{snug}});
    EXPECT_EQ(question<ToGuess>().room, snug);
}

TEST_F(Cottage, SecretPassageReplacesTheRoll) {
    EXPECT_EQ(attempt(TakePassage{}), "There is no secret passage here.");
    state.mover().place = InRoom{snug};
    play({TakePassage{}});
    EXPECT_EQ(question<ToGuess>().room, pantry);
}

TEST_F(Cottage, GuessNamesTheRoomAndOneCardOfEachKind) {
    entered(snug);
    EXPECT_EQ(attempt(Guess{{ada, mop, porch}}), "Your guess must name the room you are in.");
    EXPECT_EQ(attempt(Guess{{mop, mop, snug}}), "Name one of the suspects.");
    EXPECT_EQ(attempt(Guess{{ada, 1000, snug}}), "Name one of the weapons.");
    EXPECT_EQ(attempt(Guess{{ada, mop, snug, 12}}), "This game is played without motives.");
}

TEST_F(Cottage, FirstRivalWhoCanMustShowOneOfTheCards) {
    entered(snug);
    play({Guess{{fay, mop, snug}}, Pass{}});
    EXPECT_EQ(Manor::question(state, 2), Question(ToShow{{snug, mop}}));
    EXPECT_THAT(attempt(Pass{}), HasSubstr("you must show one"));
    EXPECT_EQ(attempt(Show{eli}), "That card is not part of the guess.");
    EXPECT_EQ(attempt(Show{fay}), "You do not hold that card.");
    play({Show{mop}});
    EXPECT_EQ(state.active, 1);
}

TEST_F(Cottage, AutomaticPassesAreLoggedButShowingStillTakesATap) {
    begin(R"(,"auto_pass":true)");
    entered(porch);
    play({Guess{{fay, mop, porch}}});
    EXPECT_EQ(std::get<Passed>(events.back().event).seat, 1);
    EXPECT_EQ(Manor::question(state, 2), Question(ToShow{{mop}}));
}

TEST_F(Cottage, PulledPieceMayGuessWithoutRolling) {
    entered(porch);
    play({Guess{{ben, peg, porch}}, Pass{}, Pass{}});
    EXPECT_EQ(question<ToBegin>().guess_in, porch);
    play({Guess{{fay, peg, porch}}, Pass{}, Pass{}});
    state.active = 1;
    EXPECT_EQ(question<ToBegin>().guess_in, std::nullopt);
}

TEST_F(Cottage, PieceThatWasAlreadyThereIsNotPulled) {
    state.players[1].place = InRoom{porch};
    entered(porch);
    play({Guess{{ben, peg, porch}}, Pass{}, Pass{}});
    EXPECT_EQ(question<ToBegin>().guess_in, std::nullopt);
}

TEST_F(Cottage, PiecePulledBackToTheRoomItJustLeftMayNotGuess) {
    state.mover().place = InRoom{porch};
    rolled(1, 1);
    play({Walk{{Square{4, 3}}}});
    state.active = 2;
    entered(porch);
    play({Guess{{ada, peg, porch}}, Show{ada}});
    EXPECT_EQ(state.mover().place, Place(InRoom{porch}));
    EXPECT_EQ(question<ToBegin>().guess_in, std::nullopt);
}

TEST_F(Cottage, AccusationComesOnlyAtTheStartOfATurn) {
    entered(porch);
    EXPECT_EQ(attempt(Accuse{state.envelope}), "You cannot accuse now. Guess, or end your turn.");
    play({EndTurn{}, Accuse{state.envelope}});
    EXPECT_THAT(Manor::result(state)->winners, ElementsAre(1));
}

TEST_F(Cottage, WrongAccuserSeesTheEnvelopeLosesTheirTurnsAndStillShows) {
    play({Accuse{{ada, peg, porch}}});
    EXPECT_EQ(Manor::view(state, 0).envelope, state.envelope);
    EXPECT_EQ(Manor::view(state, 1).envelope, std::nullopt);
    state.active = 2;
    entered(pantry);
    play({Guess{{fay, peg, pantry}}, Show{pantry}});
    EXPECT_EQ(state.active, 1);
}

TEST_F(Cottage, GameEndsWhenNoHumanIsLeftInIt) {
    begin("", 1);
    Manor::hand_over(state, 1, true);
    play({Accuse{{ada, peg, porch}}});
    EXPECT_FALSE(Manor::result(state));
    play({Accuse{{ada, peg, porch}}});
    EXPECT_THAT(Manor::result(state)->winners, testing::IsEmpty());
    EXPECT_THAT(Manor::result(state)->wrong_accusers, ElementsAre(0, 1));
}

TEST_F(Cottage, GameOfBotsEndsWhenNobodyIsLeft) {
    play({Accuse{{ada, peg, porch}}, Accuse{{ada, peg, porch}}});
    EXPECT_FALSE(Manor::result(state));
    play({Accuse{{ada, peg, porch}}});
    EXPECT_TRUE(Manor::result(state));
}

TEST_F(Cottage, QuickGameGuessesAnyRoomAndAccusesStraightAfter) {
    begin(R"(,"board":false)");
    EXPECT_EQ(attempt(Roll{}), "The quick game has no dice.");
    play({Guess{state.envelope}, Pass{}, Pass{}});
    EXPECT_THAT(attempt(Guess{state.envelope}), HasSubstr("You cannot guess now."));
    play({Accuse{state.envelope}});
    EXPECT_THAT(Manor::result(state)->winners, ElementsAre(0));
}

TEST_F(Cottage, OnTheBoardOnlyTheOptionAllowsAnAccusationAfterAGuess) {
    for (const bool allowed : {false, true}) {
        begin(allowed ? R"(,"accuse_after_guess":true)" : "");
        state.players[0].place = InRoom{porch};
        state.phase = MayGuess{porch};
        play({Guess{state.envelope}, Pass{}, Pass{}});
        EXPECT_EQ(state.active, allowed ? 0 : 1);
        play({Accuse{state.envelope}});
        EXPECT_THAT(Manor::result(state)->winners, ElementsAre(allowed ? 0 : 1));
    }
}

TEST_F(Cottage, NoviceLearnsFromPassesOnItsOwnGuessOnly) {
    begin(R"(,"board":false)");
    play({Guess{{ada, peg, pantry}}, Pass{}, Pass{}, EndTurn{}});
    EXPECT_THAT(notebook(0, Attention::own_guesses).in_envelope().list(), ElementsAre(peg));
    play({Guess{{fay, ladle, porch}}, Pass{}, Pass{}, EndTurn{}, Guess{{fay, mop, porch}}, Pass{}, Pass{}});
    EXPECT_THAT(notebook(0, Attention::own_guesses).in_envelope().list(), ElementsAre(peg));
    EXPECT_EQ(notebook(0, Attention::all_passes).solution(), state.envelope);
}

TEST_F(Cottage, OnlyExpertWorksOutWhatRivalsShowedEachOther) {
    begin(R"(,"board":false)");
    state.active = 1;
    play({Guess{{ada, mop, pantry}}, Show{mop}});
    EXPECT_TRUE(notebook(0, Attention::all_passes).in_doubt().has(mop));
    EXPECT_FALSE(notebook(0, Attention::all_shows).in_doubt().has(mop));
}

TEST(Bots, NeverAccuseWronglyFromTheirNotebooks) {
    for (const char* level : {"novice", "intermediate", "expert"}) {
        for (int seed = 1; seed <= 20; ++seed) {
            const auto setup = suite::set_up<Manor>({R"({"motives":true})", 3 + seed % 4}, seed);
            const auto result = suite::replay(setup, suite::play(setup, level, 5000)).back()->result();
            ASSERT_TRUE(result) << level << seed;
            EXPECT_THAT(result->wrong_accusers, testing::IsEmpty()) << level << seed;
        }
    }
}

}  // namespace
}  // namespace inquest::manor
