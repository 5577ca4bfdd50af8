#include <gtest/gtest.h>

#include "core/variant.hpp"
#include "games/manor/bots/bots.hpp"
#include "games/manor/bots/master/itinerary.hpp"
#include "games/manor/knowledge.hpp"
#include "games/manor/staged.hpp"
#include "reason/advice/guesses.hpp"

namespace inquest::manor {
namespace {

const Theory idle_for_second{suspect(3), weapon(3), room(3)};
const Theory idle_for_third{suspect(5), weapon(5), room(8)};

TEST(Master, AccusesAsSoonAsItIsSure) {
    Staged game;
    game.ask(Staged::envelope);
    EXPECT_EQ(std::get<Accuse>(game.choice(play_as_master)).theory, Staged::envelope);
}

// The first seat narrows the envelope down to two, which differ in the weapon. If it `feeds` the second seat,
// that one is shown both its weapons and finds the suspect and the room, which leaves it two weapons too.
Staged with_an_even_chance(bool feeds) {
    Staged game;
    const std::array ours{Theory{suspect(0), weapon(1), room(0)}, Theory{suspect(1), weapon(3), room(1)},
                          Theory{suspect(1), weapon(4), room(1)}};
    const std::array theirs{Theory{suspect(0), weapon(1), room(0)}, Theory{suspect(0), weapon(2), room(0)},
                            Theory{suspect(0), weapon(3), room(0)}};
    for (std::size_t round = 0; round < ours.size(); ++round) {
        game.turn(ours[round]);
        game.turn(feeds ? theirs[round] : idle_for_second);
        game.turn(idle_for_third);
    }
    game.ask({suspect(1), weapon(1), room(1)});
    return game;
}

TEST(Master, GamblesOnAnEvenChanceOnlyWhenARivalIsAboutToWin) {
    EXPECT_TRUE(is<EndTurn>(with_an_even_chance(false).choice(play_as_master)));
    const Theory gamble = std::get<Accuse>(with_an_even_chance(true).choice(play_as_master)).theory;
    EXPECT_TRUE(gamble.weapon == weapon(0) || gamble.weapon == weapon(5));
    EXPECT_EQ(gamble, (Theory{suspect(0), gamble.weapon, room(0)}));
}

TEST(Master, ShowsTheCardThatTheAskerHasSeenBefore) {
    for (const Card seen : {suspect(3), weapon(3), room(3)}) {
        Staged game;
        game.act(Guess{idle_for_second});
        game.act(Show{seen});
        game.act(EndTurn{});
        game.turn(idle_for_second);
        game.turn(idle_for_third);
        game.act(Guess{idle_for_second});
        EXPECT_EQ(std::get<Show>(game.choice(play_as_master)).card, seen);
    }
}

TEST(Master, MakesTheGuessThatTheSolverAdvises) {
    Staged game;
    const deals::Position position{
        {9, 6, 6}, {6, 6, 6}, {deals::Hand{0, for_solver(game.state().players[0].hand)}}};
    EXPECT_EQ(std::get<Guess>(game.choice(play_as_master)).theory,
              theory_of(advice::best_guess(position, 0).value()));
}

TEST(Master, WalksPastARoomWithNothingToTellTowardsOneThatHas) {
    Staged game("{}");
    State& state = game.state();
    state.phase = Moving{{4, 4}};
    const auto moves = std::get<ToMove>(*Manor::question(state, 0));
    const auto end_of_walk = [&](Room telling) {
        std::vector<double> worths(9);
        worths[telling] = 1;
        return std::get<Walk>(Itinerary(*state.scene->board, worths).best_move(moves)).path.back();
    };
    EXPECT_EQ(end_of_walk(0), Place(InRoom{0}));
    const Routes& from_far_room = state.scene->from_room[8];
    EXPECT_EQ(from_far_room.steps_to(end_of_walk(8)), from_far_room.steps_to(state.mover().place) - 8);
}

TEST(Master, PlaysAsExpertWhileThereAreTooManyDealsToCount) {
    auto content = std::make_shared<Content>();
    content->options = {.board = false, .auto_pass = true};
    for (const Category category : {Category::room, Category::suspect, Category::weapon, Category::motive})
        content->set.cards.insert(content->set.cards.end(), 16, {.category = category});
    const inquest::Setup<Manor> setup{1, content, std::vector<inquest::Setup<Manor>::Player>(6),
                                      Seed::from_number(1)};
    Staged game(suite::must(Manor::start(setup)));
    Rng rng(setup.seed);
    // Unseen shows make a count hard and passes make it easy, so the next player answers every guess.
    const State& state = game.state();
    while (state.turn <= 60) {
        const auto guess =
            Theory::of({rng.below(16), 16 + rng.below(16), 32 + rng.below(16), 48 + rng.below(16)});
        if (!(state.players[state.after(state.active)].hand & guess.cards()).empty()) game.turn(guess);
    }

    const Hint hint = suite::must(game.hint(0));
    ASSERT_FALSE(hint.odds) << "these deals can be counted";
    EXPECT_FALSE(hint.deductions.empty()) << "proofs need no count";
    for (int seed = 0; seed < 3; ++seed) {
        EXPECT_EQ(encode(game.choice(play_as_master, seed)).text,
                  encode(game.choice(play_as_expert, seed)).text);
    }
}

}  // namespace
}  // namespace inquest::manor
