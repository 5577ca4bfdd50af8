#include "reason/advice/guesses.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "reason/advice/spread.hpp"
#include "reason/deals/brute_force.hpp"
#include "reason/deals/positions.hpp"

namespace inquest::advice {
namespace {

using namespace deals;
using deals::testing::played;
using deals::testing::small_position;

Sampler sampler_of(const Position& position) { return Counter::prepare(position).value().sampler(); }

bool has_one_of_each(const Position& position, CardSet guess) {
    for (int index = 0; index < std::ssize(position.category_sizes); ++index) {
        if ((guess & position.category(index)).size() != 1) return false;
    }
    return true;
}

TEST(Spread, HoldsEveryDealWhenThereAreFewAndNoneTwiceWhenThereAreMany) {
    for (int seed = 0; seed < 100; ++seed) {
        const Position position = small_position(seed, false);
        const std::vector<Holdings> all = deals::testing::all_deals(position);
        const std::vector<Holdings> spread = spread_of(sampler_of(position), 50);
        const std::set<Holdings> different(spread.begin(), spread.end());
        EXPECT_EQ(different.size(), std::min<std::size_t>(all.size(), 50)) << seed;
        for (const Holdings& deal : different) EXPECT_TRUE(deals::testing::fits(position, deal)) << seed;
    }
}

// The asker holds cards 0 and 2, so 1 is hidden; of 3, 4 and 5, one is hidden and each rival holds one.
const Position three_in_doubt{{2, 4}, {2, 1, 1}, {Hand{0, {0, 2}}}};

TEST(Advice, WorthIsTheInformationInTheAnswer) {
    const Adviser adviser(three_in_doubt, sampler_of(three_in_doubt), 0);
    EXPECT_NEAR(adviser.worth({0, 2}), 0, 1e-9);
    // One time in three the card is hidden; otherwise two are left. The three answers are equally likely.
    const double of_envelope = std::log2(3) - 2.0 / 3;
    EXPECT_NEAR(adviser.worth({0, 3}), of_envelope + 0.05 * std::log2(3), 1e-9);
}

TEST(Advice, MasterCountsThePassesThatWouldPointRivalsToTheEnvelope) {
    const Sampler sampler = sampler_of(three_in_doubt);
    const Adviser master(three_in_doubt, Reading(three_in_doubt, sampler, 0), 0);
    EXPECT_NEAR(master.worth({0, 3}) - master.worth({1, 3}), 0.01, 1e-9)
        << "the answers are the same, but on average there is one pass on the hidden card";
}

TEST(Advice, ACardThatTheNextPlayerIsKnownToHoldSpoilsAGuess) {
    const Position position{{3, 4}, {2, 2, 1}, {Hand{0, {0, 3}}, Has{1, 1}}};
    EXPECT_NEAR(Adviser(position, sampler_of(position), 0).worth({1, 4}), 0, 1e-9);
    EXPECT_FALSE(best_guess(position, 0).value().contains(1));
}

TEST(Advice, WhereEveryoneShowsAKnownCardSpoilsOnlyItsHoldersAnswer) {
    // Of 4, 5 and 6, one is hidden and each rival holds one. The first rival will show card 1.
    const Position position{{3, 4}, {2, 2, 1}, {Hand{0, {0, 3}}, Has{1, 1}}};
    Adviser adviser(position, sampler_of(position), 0);
    adviser.set_asking(Asking::everyone);
    // One time in three the second rival shows card 4. Otherwise it is hidden half of the time.
    const double of_envelope = std::log2(3) - 1.0 / 3 - 2.0 / 3 * 1.5;
    const double of_answer = std::log2(3) - 2.0 / 3;
    EXPECT_NEAR(adviser.worth({1, 4}), of_envelope + 0.05 * of_answer, 1e-9);
}

TEST(Advice, BluffsWithItsOwnCardSoonerThanNameTheEnvelopes) {
    EXPECT_TRUE(best_guess(three_in_doubt, 0).value().contains(0));
}

TEST(Advice, NoGuessOfThreeCardsIsWorthMoreThanTheBest) {
    for (int turns = 0; turns < 16; turns += 3) {
        const Position position = played({{9, 6, 6}, 4, turns}, turns);
        const Adviser adviser(position, sampler_of(position), 0);
        const double best = adviser.best().worth;
        for (int index = 0; index < 9 * 6 * 6; ++index)
            EXPECT_LE(adviser.worth({index / 36, 9 + index / 6 % 6, 15 + index % 6}), best + 1e-9) << turns;
    }
}

TEST(Advice, NamesOneCardOfEachCategoryWhateverTheShape) {
    for (int seed = 0; seed < 200; ++seed) {
        const Position position = small_position(seed, false);
        const auto asker = seed % 2 == 0 ? std::optional(position.players() - 1) : std::nullopt;
        EXPECT_TRUE(has_one_of_each(position, best_guess(position, asker).value())) << seed;
        const Position edition = deals::testing::small_edition(seed, false);
        EXPECT_TRUE(has_one_of_each(edition, best_guess(edition, asker, {}, Asking::everyone).value()))
            << seed;
    }
    const Position widest{std::vector(max_categories, 2), {16, 16}};
    EXPECT_TRUE(has_one_of_each(widest, best_guess(widest, std::nullopt).value()));
}

TEST(Advice, RefusesEntriesThatNoDealFits) {
    const Position position{{2, 2}, {1, 1}, {Has{0, 0}, Has{1, 0}}};
    EXPECT_EQ(best_guess(position, 0).error().kind, Refusal::Kind::contradictory);
}

}  // namespace
}  // namespace inquest::advice
