#include "reason/advice/reading.hpp"

#include <gtest/gtest.h>

#include "reason/deals/brute_force.hpp"
#include "reason/deals/positions.hpp"

namespace inquest::advice {
namespace {

using namespace deals;

Reading reading_of(const Position& position) {
    return {position, Counter::prepare(position).value().sampler(), 0};
}

double read_chance(const Position& position, Card card, Owner owner) {
    const std::vector<Holdings> spread = reading_of(position).spread(1000);
    return std::ranges::count_if(spread, [&](const Holdings& deal) { return deal[owner].contains(card); }) /
           1e3;
}

double exact_chance(const Position& position, Card card, Owner owner) {
    return Counter::prepare(position).value().odds().of(card, owner);
}

// The reader is player 0. Rooms are cards 0 to 8, suspects 9 to 14 and weapons 15 to 20.
Position after(std::vector<Entry> entries) {
    entries.insert(entries.begin(), Hand{0, {0, 1, 2, 9, 15, 16}});
    return {{9, 6, 6}, {6, 6, 6}, std::move(entries)};
}

TEST(Reading, ACardThatARivalNamesIsLessLikelyTheirs) {
    const Position position = after({Guess{1, {3, 10, 17}, {}, 2}, Guess{2, {4, 11, 18}, {0}, 1},
                                     Guess{1, {5, 12, 19}, {}, 2}, Guess{2, {6, 13, 20}, {0}, 1}});
    EXPECT_LT(read_chance(position, 3, 1), exact_chance(position, 3, 1) - 0.05);
}

TEST(Reading, TrustsARivalLessWhoHasBeenCaughtNamingTheirOwnCards) {
    const auto chance_that_they_hold_a_named_card = [](const CardSet& named_earlier) {
        const Position position =
            after({Guess{1, named_earlier, {2}, 0, 0}, Guess{1, {1, 12, 19}, {2}, 0, 1},
                   Guess{1, {5, 13, 20}, {}, 2}, Has{1, 10}, Has{1, 17}, Lacks{2, 10}, Lacks{2, 17}});
        return read_chance(position, 5, 1);
    };
    EXPECT_GT(chance_that_they_hold_a_named_card({0, 10, 17}),
              chance_that_they_hold_a_named_card({0, 9, 15}) + 0.1);
}

TEST(Reading, ARivalWhoShowsARoomProbablyHadNothingElseToShow) {
    const Position position = after({Guess{0, {3, 10, 17}, {}, 1, 3}});
    EXPECT_LT(read_chance(position, 10, 1), exact_chance(position, 10, 1) - 0.1);
}

TEST(Reading, IsEvenBeforeAnyRivalHasChosenAnything) {
    const Position position = after({});
    for (const Card card : {3, 10, 17})
        EXPECT_NEAR(read_chance(position, card, envelope), exact_chance(position, card, envelope), 0.04);
}

TEST(Reading, HoldsOnlyDealsThatFitAndIsTheSameEveryTime) {
    for (int seed = 0; seed < 120; ++seed) {
        const Position position = seed % 4 == 0 ? deals::testing::played({{9, 6, 6}, 4, seed / 4}, seed)
                                                : deals::testing::small_position(seed, false);
        const Reading reading = reading_of(position);
        const std::vector<Holdings> spread = reading.spread(40);
        for (const Holdings& deal : spread) EXPECT_TRUE(deals::testing::fits(position, deal)) << seed;
        EXPECT_EQ(spread, reading_of(position).spread(40)) << seed;
        EXPECT_NEAR(reading.danger(), 0.5, 0.5 + 1e-9) << seed;
        EXPECT_NEAR(reading.likeliest_envelope().chance, 0.5, 0.5 + 1e-9) << seed;
    }
}

// The walk favours some deals, and dividing by that favour must give the exact odds back.
TEST(Walk, DrawsEachDealAsOftenAsItSaysItFavoursIt) {
    const Position position = deals::testing::played({{9, 6, 6}, 4, 8}, 1);
    const Counter counter = Counter::prepare(position).value();
    std::vector<Rival> rivals;
    for (const Owner player : {1, 2, 3}) rivals.emplace_back(position, player, Setting{});
    std::mt19937_64 luck(1);  // NOLINT(bugprone-random-generator-seed)
    std::array<double, 21> hidden{};
    double total = 0;
    for (const auto& [deal, favour] : draw_deals(position, counter.sampler(), rivals, 96'000, luck)) {
        for (const Card card : deal[envelope]) hidden[card] += 1 / favour;
        total += 1 / favour;
    }
    for (Card card = 0; card < 21; ++card)
        EXPECT_NEAR(hidden[card] / total, counter.odds().of(card, envelope), 0.03) << card;
}

TEST(Reading, SurvivesTheLongestNotesOfTheStrangestPlay) {
    Position position{{9, 6, 6}, std::vector(9, 2), {Hand{0, {0, 1}}}};
    for (int turn = 0; turn < max_entries - 1; ++turn) {
        const Owner player = 1 + turn % 6;
        const CardSet cards{player + 1, 8 + player, 20};
        position.entries.emplace_back(
            turn % 4 == 0 ? Guess{player, cards, {}}
                          : Guess{0, cards, {}, player, turn / 6 % 2 == 0 ? player + 1 : 8 + player});
    }
    EXPECT_GT(reading_of(position).likeliest_envelope().chance, 0);
}

}  // namespace
}  // namespace inquest::advice
