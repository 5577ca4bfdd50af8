// Hints and the review.

#include <gmock/gmock.h>

#include <numeric>

#include "core/variant.hpp"
#include "games/manor/coach/suggesting.hpp"
#include "games/manor/staged.hpp"

namespace inquest::manor {
namespace {

using suite::must;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Deduction> about(Card card, const Hint& hint) {
    std::vector<Deduction> deductions = hint.deductions;
    std::erase_if(deductions, [&](const Deduction& deduction) { return deduction.card != card; });
    return deductions;
}

TEST(ManorHint, IsRefusedAtATableThatPlaysWithout) {
    const Staged game(R"({"board":false,"hints":false})");
    EXPECT_EQ(game.hint(0).error().reason, "This table plays without hints.");
}

TEST(ManorHint, AtTheDealHasEvenOddsAndNothingToDeduce) {
    const Hint hint = must(Staged().hint(0));
    EXPECT_THAT(hint.deductions, IsEmpty());
    EXPECT_THAT(hint.odds->at(room(1)).seats, ElementsAre(1, 0, 0));
    EXPECT_THAT(hint.odds->at(room(0)).envelope, DoubleNear(1.0 / 7, 1e-12));
    EXPECT_THAT(hint.odds->at(suspect(0)).seats, ElementsAre(0, 3.0 / 8, 3.0 / 8));
}

TEST(ManorHint, ProvesAnUnseenCardFromTheTurnsItRestsOn) {
    Staged game;
    game.turn({suspect(3), weapon(1), room(1)});
    game.turn({suspect(3), weapon(1), room(6)});
    const Hint hint = must(game.hint(0));
    EXPECT_EQ(hint.deductions.front().verdict, "{seat:1} holds {card:12}.") << "the seen card is simplest";

    const Deduction unseen = about(room(6), hint).at(0);
    EXPECT_EQ(unseen.seat, 2);
    EXPECT_TRUE(unseen.held);
    EXPECT_THAT(encode(unseen.proof).text, testing::AllOf(HasSubstr("(turn 1)"), HasSubstr("(turn 2)")));
    EXPECT_THAT(about(room(6), must(game.hint(2))), IsEmpty()) << "one's own cards need no hint";
}

TEST(ManorHint, CountsAPassBeforeTheGuessIsAnswered) {
    Staged game(R"({"board":false})");
    game.act(Guess{{suspect(5), weapon(1), room(1)}});
    game.act(Pass{});
    EXPECT_EQ(about(suspect(5), must(game.hint(0))).at(0).verdict, "{seat:1} does not hold {card:14}.");
}

TEST(ManorHint, OddsCountTheEnvelopeThatAWrongAccuserHasSeen) {
    Staged game;
    game.act(Accuse{{suspect(3), weapon(3), room(3)}});
    game.turn({suspect(5), weapon(5), room(8)});
    const Hint hint = must(game.hint(0));
    for (const Card card : Staged::envelope.cards().list()) EXPECT_EQ(hint.odds->at(card).envelope, 1);
    EXPECT_THAT(hint.suggestion.text, HasSubstr("You are out"));
    EXPECT_LT(must(game.hint(1)).odds->at(room(0)).envelope, 1) << "nobody else saw it";
}

TEST(ManorHint, SuggestsAGuessFromTheDealAndAnAccusationOnceItIsProved) {
    Staged game;
    const Suggestion first = must(game.hint(0)).suggestion;
    EXPECT_FALSE((first.guess.value().cards() - game.state().players[0].hand).empty());
    EXPECT_THAT(first.reasons, testing::Contains(HasSubstr("could be in the envelope")));
    game.ask(Staged::envelope);
    EXPECT_EQ(must(game.hint(0)).suggestion.text, "Accuse now.");
    game.act(EndTurn{});
    EXPECT_EQ(must(game.hint(0)).suggestion.text, "Accuse at the start of your next turn.");
}

TEST(ManorHint, SuggestsCardsInDoubtWhenTheDealsCannotBeCounted) {
    Staged game;
    deals::Holdings possible;
    possible[deals::envelope] = {room(4), room(7), suspect(3), suspect(5), weapon(0)};
    const Suggestion suggestion = suggest(*game.state().scene, Manor::view(game.state(), 0), possible, {});
    EXPECT_EQ(suggestion.guess, (Theory{suspect(3), weapon(0), room(4)}));
}

TEST(ManorHint, FollowingItsSuggestionsAloneSolvesTheCase) {
    for (int seed = 1; seed <= 3; ++seed) {
        Staged game(must(Manor::start(suite::set_up<Manor>({R"({"auto_pass":true})", 3}, seed))));
        for (;;) {
            ASSERT_LT(game.state().turn, 90);
            const Question question = Manor::question(game.state(), game.waiting()).value();
            if (is<ToShow>(question)) {
                game.act(game.choice(play_as_expert));
                continue;
            }
            const Suggestion suggestion = must(game.hint(game.waiting())).suggestion;
            ASSERT_THAT(suggestion.reasons, testing::Not(IsEmpty()));
            if (!suggestion.guess) break;
            const Room room = suggestion.guess->room;
            if (const auto* moves = std::get_if<ToMove>(&question)) {
                game.act(moves->dash_to.empty() ? Action{Walk{moves->path_to(moves->approaches[room].stop)}}
                                                : Dash{room});
            } else {
                const bool here = is<ToGuess>(question) || std::get<ToBegin>(question).guess_in == room;
                game.act(here ? Action{Guess{*suggestion.guess}} : Roll{});
            }
        }
        const Hint hint = must(game.hint(game.waiting()));
        for (const Card card : game.state().envelope.cards().list())
            EXPECT_EQ(hint.odds->at(card).envelope, 1);
    }
}

// What the odds make certain of a card, in the form of the deductions that should say so.
std::size_t facts_in(const CardOdds& odds, Seat me) {
    if (odds.seats[me] == 1) return 0;
    if (odds.envelope == 1 || std::ranges::count(odds.seats, 1) > 0) return 1;
    return std::ranges::count(odds.seats, 0) - 1 + (odds.envelope == 0 ? 1 : 0);
}

void check_against_the_deal(const Hint& hint, const State& state, Seat me) {
    for (const Deduction& deduction : hint.deductions) {
        const Cards cards = deduction.seat ? state.players[*deduction.seat].hand : state.envelope.cards();
        EXPECT_EQ(cards.has(deduction.card), deduction.held) << deduction.verdict;
        EXPECT_FALSE(deduction.proof.empty());
    }
    for (Card card = 0; const CardOdds& odds : *hint.odds) {
        EXPECT_NEAR(std::reduce(odds.seats.begin(), odds.seats.end(), odds.envelope), 1, 1e-9);
        EXPECT_EQ(about(card++, hint).size(), facts_in(odds, me));
    }
}

TEST(ManorHint, InRealGamesStatesAllThatIsCertainAndNothingFalse) {
    for (int seed = 1; seed <= 8; ++seed) {
        const auto setup =
            suite::set_up<Manor>({seed % 2 == 0 ? "{}" : R"({"motives":true})", 3 + seed % 4}, seed);
        Staged game(must(Manor::start(setup)));
        game.play_on([&](int move) {
            const Seat seat = move % game.state().seats();
            if (move % 17 == 0) check_against_the_deal(must(game.hint(seat)), game.state(), seat);
        });
    }
}

// The first seat asks for one card twice, finds the solution, guesses once more and only then accuses.
Review review_of_a_careless_win() {
    const Theory idle_for_second{suspect(3), weapon(3), room(3)};
    const Theory idle_for_third{suspect(5), weapon(5), room(8)};
    Staged game;
    for (const Theory& theory :
         {Theory{suspect(3), weapon(1), room(1)}, Theory{suspect(3), weapon(0), room(0)}, Staged::envelope,
          Staged::envelope}) {
        for (const Theory& guess : {theory, idle_for_second, idle_for_third}) game.turn(guess);
    }
    game.act(Accuse{Staged::envelope});
    return game.review();
}

TEST(ManorReview, ShowsEveryHandAndEveryCardThatWasShown) {
    const Review review = review_of_a_careless_win();
    EXPECT_EQ(review.envelope, Staged::envelope);
    EXPECT_THAT(review.players[2].hand, ElementsAre(5, 6, 7, 8, suspect(5), weapon(5)));
    ASSERT_EQ(review.turns.size(), 14);
    EXPECT_EQ(review.turns[1].guess->shown_by, 1);
    EXPECT_EQ(review.turns[1].guess->shown, suspect(3));
    EXPECT_THAT(review.turns[7].guess->passed, ElementsAre(1, 2));
    EXPECT_EQ(review.turns[13].accusation->chance, 1);
}

TEST(ManorReview, CountsSolutionsDownToTheTurnOnWhichOneCouldKnow) {
    const Review review = review_of_a_careless_win();
    EXPECT_THAT(review.turns[0].solutions, ElementsAre(7 * 4 * 4, 7 * 4 * 4, 5 * 5 * 5));
    EXPECT_EQ(review.turns[1].solutions[0], 7 * 3 * 4);
    EXPECT_EQ(review.turns[7].solutions[0], 1);
    EXPECT_EQ(review.players[0].could_know, 7);
    EXPECT_THAT(encode(review.players[0].proof).text, HasSubstr("(turn 7)"));
    EXPECT_EQ(review.players[1].could_know, std::nullopt);
}

TEST(ManorReview, AGuessIsWastedWhenItsAnswerOrTheSolutionWasKnown) {
    const Review review = review_of_a_careless_win();
    EXPECT_EQ(review.turns[1].guess->wasted, std::nullopt);
    EXPECT_EQ(review.turns[2].guess->wasted, Waste::answer_known) << "it names only the guesser's own cards";
    EXPECT_EQ(review.turns[4].guess->wasted, Waste::answer_known);
    EXPECT_FALSE(review.turns[4].guess->better.value().cards().has(suspect(3)));
    EXPECT_EQ(review.turns[7].guess->wasted, std::nullopt);
    EXPECT_EQ(review.turns[10].guess->wasted, Waste::already_solved);
}

TEST(ManorReview, AKnownCardIsNotWastedIfAPassCameFirst) {
    Staged game;
    game.turn({suspect(5), weapon(1), room(1)});
    game.turn({suspect(3), weapon(3), room(3)});
    game.turn({suspect(5), weapon(5), room(8)});
    game.turn({suspect(5), weapon(0), room(1)});
    game.act(Accuse{Staged::envelope});
    EXPECT_EQ(game.review().turns[4].guess->wasted, std::nullopt);
}

TEST(ManorReview, GivesAWildAccusationItsChance) {
    Staged game;
    game.act(Accuse{{suspect(3), weapon(3), room(3)}});
    game.act(Accuse{Staged::envelope});
    const Review review = game.review();
    EXPECT_FALSE(review.turns[1].accusation->right);
    EXPECT_NEAR(*review.turns[1].accusation->chance, 1.0 / 112, 1e-12);
    EXPECT_EQ(review.players[1].could_know, std::nullopt);
}

TEST(ManorReview, CountsTheSolutionsAtAnAccusationAfterThatTurnsGuess) {
    Staged game;
    game.ask({suspect(3), weapon(1), room(1)});
    game.act(Accuse{{suspect(4), weapon(3), room(3)}});
    game.act(Accuse{Staged::envelope});
    const Review review = game.review();
    EXPECT_EQ(review.turns[1].accusation->solutions, 7 * 3 * 4);
    EXPECT_EQ(review.turns[1].solutions[0], 1) << "a wrong accuser then sees the envelope";
    EXPECT_EQ(review.players[0].could_know, std::nullopt);
}

TEST(ManorReview, InRealGamesHasThePiecesAsTheyStoodAndNeverForgets) {
    for (int seed = 1; seed <= 6; ++seed) {
        Staged game(must(Manor::start(suite::set_up<Manor>({"{}", 3 + seed % 4}, seed))));
        std::vector<State> turn_starts;
        game.play_on([&](int /*move*/) {
            if (game.state().turn > std::ssize(turn_starts)) turn_starts.push_back(game.state());
        });
        const Review review = game.review();
        for (const State& state : turn_starts) {
            const ReviewedTurn& before = review.turns.at(state.turn - 1);
            for (Seat seat = 0; seat < state.seats(); ++seat) {
                EXPECT_EQ(before.places[seat], state.players[seat].place);
                EXPECT_LE(review.turns.at(state.turn).solutions[seat].value(),
                          before.solutions[seat].value());
                EXPECT_EQ(before.solutions[seat] == 1,
                          review.players[seat].could_know.value_or(state.turn) < state.turn);
            }
        }
        EXPECT_TRUE(review.players[game.state().active].could_know) << "Expert accuses only when sure";
    }
}

}  // namespace
}  // namespace inquest::manor
