// Puzzles from finished games, and the day's.

#include <gmock/gmock.h>

#include <chrono>
#include <set>

#include "content/library.hpp"
#include "games/manor/coach/daily.hpp"
#include "games/manor/game.hpp"
#include "games/manor/knowledge.hpp"
#include "games/manor/staged.hpp"
#include "reason/deals/counter.hpp"

namespace inquest::manor {
namespace {

// By counting, which shares nothing with the prover, from no more than the puzzle shows.
double chance_of_the_answer(const Puzzle& puzzle, const CardSet& set) {
    deals::Position shown = Knowledge(set, puzzle.hand_sizes, puzzle.seat, Cards(puzzle.hand)).position();
    for (const Clue& clue : puzzle.clues) {
        const deals::CardSet cards = for_solver(clue.theory.cards());
        const deals::Guess guess{clue.by, cards, deals::OwnerSet::of(clue.passed), clue.shown_by, clue.shown};
        shown.entries.push_back(clue.accused ? deals::Entry{deals::WrongAccusation{clue.by, cards}} : guess);
        EXPECT_LE(clue.turn, puzzle.turn);
        EXPECT_NE(clue.shown, puzzle.card) << "a card that was shown is no puzzle";
        EXPECT_TRUE(!clue.shown || clue.by == puzzle.seat || clue.shown_by == puzzle.seat);
    }
    const deals::Odds odds = deals::Counter::prepare(shown).value().odds();
    return odds.of(puzzle.card, puzzle.holder.value_or(deals::envelope));
}

TEST(ManorPuzzle, IsMadeOfAnUnseenCardWithOnlyTheTurnsThatProveIt) {
    Staged game;
    game.turn({suspect(3), weapon(1), room(1)});
    game.turn({suspect(3), weapon(3), room(3)});
    game.turn({suspect(5), weapon(5), room(8)});
    game.turn({suspect(4), weapon(1), room(1)});
    game.turn({suspect(3), weapon(1), room(6)});
    game.act(Accuse{Staged::envelope});

    std::vector<Puzzle> puzzles = game.review().puzzles;
    std::erase_if(puzzles, [](const Puzzle& puzzle) { return puzzle.seat != 0; });
    ASSERT_EQ(puzzles.size(), 1);
    const Puzzle& puzzle = puzzles.front();
    EXPECT_EQ(puzzle.turn, 5);
    EXPECT_EQ(puzzle.card, room(6));
    EXPECT_EQ(puzzle.holder, 2);
    ASSERT_EQ(puzzle.clues.size(), 2);
    EXPECT_EQ(puzzle.clues.back().turn, 5);
    EXPECT_THAT(puzzle.proof.back().text, testing::HasSubstr("{card:6}"));
    EXPECT_EQ(puzzle.depth, 2) << "the card follows at once from what was seen";
    EXPECT_EQ(puzzle.grade, Grade::easy);
}

TEST(ManorPuzzle, NoneIsMadeOfWhatAWrongAccuserSawInTheEnvelope) {
    Staged game;
    game.act(Accuse{{suspect(3), weapon(3), room(3)}});
    game.ask(Staged::envelope);
    game.act(Accuse{Staged::envelope});
    EXPECT_THAT(game.review().puzzles, testing::ElementsAre(testing::Field(&Puzzle::seat, 1)));
}

TEST(ManorPuzzle, InRealGamesEachIsTrueAndIsForcedByItsOwnClues) {
    for (int seed = 1; seed <= 4; ++seed) {
        const char* const options = seed % 2 == 0 ? "{}" : R"({"motives":true})";
        Staged game(suite::must(Manor::start(suite::set_up<Manor>({options, 3 + seed % 4}, seed))));
        game.play_on([](int /*move*/) {});
        const State& state = game.state();
        std::set<std::pair<Seat, Card>> asked;
        for (const Puzzle& puzzle : game.review().puzzles) {
            const Cards cards = puzzle.holder ? state.players[*puzzle.holder].hand : state.envelope.cards();
            EXPECT_TRUE(cards.has(puzzle.card)) << seed;
            EXPECT_EQ(chance_of_the_answer(puzzle, state.scene->set), 1) << seed;
            EXPECT_TRUE(asked.emplace(puzzle.seat, puzzle.card).second) << seed;
        }
        EXPECT_FALSE(asked.empty()) << seed;
    }
}

TEST(ManorPuzzle, TheDaysIsShortAndGrowsHarderThroughTheWeek) {
    const std::array<const Game*, 1> games{&game()};
    const Work set = suite::must(content::Library::bundled(games).find("manor", daily_card_set()));
    using namespace std::chrono;
    int day = static_cast<int>(sys_days(2027y / January / Monday[1]).time_since_epoch().count());
    std::set<std::string> seen;
    for (const Grade grade : {Grade::easy, Grade::medium, Grade::medium, Grade::hard, Grade::hard,
                              Grade::fiendish, Grade::fiendish, Grade::easy}) {
        const DailyPuzzle daily = suite::must(daily_puzzle(set, day));
        EXPECT_EQ(daily.puzzle.grade, grade);
        EXPECT_LE(daily.puzzle.clues.size(), 7);
        EXPECT_EQ(chance_of_the_answer(daily.puzzle, daily.set), 1);
        EXPECT_TRUE(seen.insert(encode(daily.puzzle).text).second);
        EXPECT_EQ(encode(suite::must(daily_puzzle(set, day++))).text, encode(daily).text);
    }
}

}  // namespace
}  // namespace inquest::manor
