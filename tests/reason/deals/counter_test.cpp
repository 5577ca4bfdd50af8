#include "reason/deals/counter.hpp"

#include <gmock/gmock.h>

#include <map>

#include "reason/deals/brute_force.hpp"
#include "reason/deals/positions.hpp"
#include "reason/deals/search.hpp"

namespace inquest::deals::testing {
namespace {

using ::testing::HasSubstr;

constexpr int small_positions = 1000;

Counter counter_of(const Position& position) { return Counter::prepare(position).value(); }

// The first half are of the usual edition.
Position any_small_position(int seed, bool mistakes) {
    return seed % small_positions < small_positions / 2 ? small_position(seed, mistakes)
                                                        : small_edition(seed, mistakes);
}

Count factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

TEST(Counter, AgreesWithBruteForceOnEveryQuestion) {
    int without_deals = 0;
    for (int seed = 0; seed < small_positions; ++seed) {
        SCOPED_TRACE(seed);
        const Position position = any_small_position(seed, seed % 2 == 0);
        std::vector<Holdings> deals = all_deals(position);
        without_deals += deals.empty() ? 1 : 0;
        std::vector<std::array<Count, max_owners>> holding(position.cards());
        std::map<CardSet, Count> weights;
        for (const Holdings& deal : deals) {
            ++weights[deal[envelope]];
            for (const Owner owner : position.owners()) {
                for (const Card card : deal[owner]) ++holding[card][owner];
            }
        }

        const Counter counter = counter_of(position);
        ASSERT_EQ(counter.total(), deals.size());
        ASSERT_EQ(counter.odds().total, deals.size());
        ASSERT_EQ(counter.odds().deals, holding);
        const std::vector<WeightedEnvelope> envelopes = counter.envelopes().value();
        ASSERT_EQ(envelopes.size(), weights.size());
        for (const auto& [cards, count] : envelopes) ASSERT_EQ(count, std::exchange(weights[cards], 0));
        ASSERT_EQ(count_envelopes(position).value(), std::ssize(envelopes));
        for (const std::size_t most : {1, 3, 1000})
            ASSERT_EQ(counter.likeliest(most, counter.odds()).value(), likeliest(envelopes, most));

        const Sampler sampler = counter.sampler();
        std::vector<Holdings> ranked;
        ranked.reserve(static_cast<std::size_t>(sampler.total()));
        for (Count rank = 0; rank < sampler.total(); ++rank) ranked.push_back(sampler.deal(rank));
        std::ranges::sort(ranked);
        std::ranges::sort(deals);
        ASSERT_EQ(ranked, deals);
    }
    EXPECT_GT(without_deals, small_positions / 20);
    EXPECT_LT(without_deals, small_positions / 2);
}

void expect_consistent_answers(const Position& position) {
    const Counter counter = counter_of(position);
    const Odds odds = counter.odds();
    ASSERT_GT(odds.total, 0);
    std::vector<Count> in_envelope(position.cards());
    const std::vector<WeightedEnvelope> envelopes = counter.envelopes().value();
    for (const auto& [cards, deals] : envelopes) {
        for (const Card card : cards) in_envelope[card] += deals;
    }
    EXPECT_EQ(counter.likeliest(10, odds).value(), likeliest(envelopes, 10));
    EXPECT_EQ(count_envelopes(position).value(), std::ssize(envelopes));
    const Holdings possible = possible_holdings(position).value();
    for (Card card = 0; card < position.cards(); ++card) {
        EXPECT_EQ(in_envelope[card], odds.deals[card][envelope]);
        EXPECT_EQ(std::accumulate(odds.deals[card].begin(), odds.deals[card].end(), Count{0}), odds.total);
        for (const Owner owner : position.owners())
            EXPECT_EQ(odds.deals[card][owner] > 0, possible[owner].contains(card));
    }
    // NOLINTNEXTLINE(bugprone-random-generator-seed): the test is seeded
    EXPECT_TRUE(fits(position, counter.sampler().draw(std::mt19937_64(1))));
}

TEST(Counter, FullSizeAnswersAgreeWithEachOtherAndWithTheSearch) {
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        expect_consistent_answers(played({{6, 6, 9, 6}, 2 + seed % 5, seed % 31, seed % 7 == 0}, seed));
        expect_consistent_answers(
            played({{4, 4, 4, 4, 4}, 2 + seed % 5, seed % 11, seed % 7 == 0, seed % 2 == 0, seed % 3}, seed));
    }
}

TEST(Counter, EnvelopesWeighTheSameWhenMemoryIsShort) {
    for (int seed = 0; seed < 30; ++seed) {
        const Position position = played({{9, 9, 9}, 5, seed}, seed);
        const Counter roomy = counter_of(position);
        const Counter cramped = Counter::prepare(position, {.states = roomy.states()}).value();
        EXPECT_EQ(likeliest(cramped.envelopes().value(), 1000), likeliest(roomy.envelopes().value(), 1000));
    }
}

TEST(Counter, RanksEnvelopesInAFractionOfTheStepsThatWeighingThemTakes) {
    const Position position = played({{5, 5, 5, 5, 5, 5}, 8, 20}, 20);
    const Limits few{.envelope_states = 300'000};
    const Counter counter = Counter::prepare(position, few).value();
    EXPECT_FALSE(Counter::prepare(position, {.envelope_states = 10 * few.envelope_states})->envelopes());
    EXPECT_EQ(counter.likeliest(10, counter.odds()).value(),
              likeliest(counter_of(position).envelopes().value(), 10));
}

TEST(Counter, TenPlayersAndThirtySixCardsDoNotOverflow) {
    const Position fresh{{12, 12, 12}, {4, 4, 4, 3, 3, 3, 3, 3, 3, 3}};
    Count expected = factorial(33);
    for (const int size : fresh.hand_sizes) expected /= factorial(size);
    EXPECT_EQ(to_string(counter_of(fresh).total()), to_string(expected * 12 * 12 * 12));
    expect_consistent_answers(played({{12, 12, 12}, 10, 40}, 1));
}

TEST(Counter, CountsPastSixtyFourBitsAreExact) {
    const Position position = played({{13, 13, 13, 13}, 4, 6, true}, 3);
    EXPECT_GT(counter_of(position).total() >> 64, 0);
    expect_consistent_answers(position);
}

TEST(Counter, AllSixtyFourCardsMayBeUsed) { expect_consistent_answers(played({{32, 32}, 3, 12}, 5)); }

TEST(Counter, DrawsAreUniform) {
    const Position position{{3, 2}, {2, 1}, {Guess{.by = 1, .cards = {0, 3}, .shown_by = 0}}};
    const Sampler sampler = counter_of(position).sampler();
    const auto deals = static_cast<int>(sampler.total());
    // NOLINTNEXTLINE(bugprone-random-generator-seed): the test is seeded
    std::mt19937_64 random(7);
    std::map<Holdings, int> drawn;
    for (int draw = 0; draw < deals * 1000; ++draw) ++drawn[sampler.draw(random)];
    EXPECT_EQ(drawn.size(), all_deals(position).size());
    for (const auto& [deal, times] : drawn) EXPECT_NEAR(times, 1000, 130);
}

TEST(Counter, OddsAreZeroOrOneOnlyWhenProved) {
    const Count huge = Count{1} << 100;
    EXPECT_LT(ratio(huge - 1, huge), 1);
    EXPECT_GT(ratio(1, huge), 0);
    EXPECT_EQ(ratio(huge, huge), 1);
    EXPECT_EQ(ratio(0, 0), 0);
}

TEST(Counter, LikeliestEnvelopesBreakTiesByTheirCards) {
    const std::vector<WeightedEnvelope> best{{{1, 3}, 9}, {{0, 4}, 2}};
    EXPECT_EQ(likeliest({{{1, 2}, 2}, best[1], {{0, 2}, 1}, best[0]}, 2), best);
}

std::string refusal_of(const Position& position, const Limits& limits = {}) {
    const auto answer = Counter::prepare(position, limits).and_then(&Counter::envelopes);
    return answer ? "answered" : answer.error().message;
}

TEST(Counter, RefusesWhatIsPastALimitAndNamesIt) {
    EXPECT_THAT(refusal_of({{40, 25}, {30, 33}}), HasSubstr("65 cards, and the limit is 64"));
    EXPECT_THAT(refusal_of({{20}, std::vector(11, 1)}), HasSubstr("11 players, and the limit is 10"));
    EXPECT_THAT(refusal_of({{31, 31}, std::vector(10, 6)}), HasSubstr("the limit is 10^38"));
    EXPECT_THAT(refusal_of({std::vector(30, 2), {15, 15}}), HasSubstr("the limit is 1000000"));
    const Position position = played({{6, 6, 9}, 6, 8}, 1);
    EXPECT_THAT(refusal_of(position, {.states = 50}), HasSubstr("states, and the limit is 50"));
    EXPECT_THAT(refusal_of(position, {.envelope_states = 50}), HasSubstr("steps, and the limit is 50"));
    const Counter hurried = Counter::prepare(position, {.envelope_states = 50}).value();
    EXPECT_THAT(hurried.likeliest(10, hurried.odds()).error().message, HasSubstr("limit of 50 steps"));
    EXPECT_THAT(count_envelopes(position, {.envelopes = 5}).error().message, HasSubstr("limit of 5"));
    EXPECT_EQ(possible_holdings(position, {.search_cases = 3}).error().kind, Refusal::Kind::too_large);
}

TEST(Counter, RefusesAMalformedPosition) {
    const auto with = [](Entry entry) { return Position{{2, 2}, {1, 1}, {entry}}; };
    for (const Position& position :
         {Position{}, Position{{2, 0}, {1}}, Position{{2, 2}, {}}, Position{{2, 2}, {2, 1}},
          Position{{2, 2}, {-1, 1}}, with(Has{0, 4}), with(Lacks{2, 0}), with(Hand{envelope, {}}),
          with(Guess{0, {0, 2}, {}, 1, 3}), with(Guess{0, {0, 2}, {}, std::nullopt, 2}),
          with(Guess{0, {0, 2}, {5}}), with(GuessToAll{0, {0, 2}, {}, {2}}),
          with(GuessToAll{0, {0, 2}, {1}, {}, {std::nullopt, 2}}), Position{{2, 2}, {1, 1}, {}, 1}}) {
        EXPECT_EQ(Counter::prepare(position).error().kind, Refusal::Kind::malformed);
    }
}

TEST(Search, FindsExactlyWhatBruteForceDoes) {
    for (int seed = 0; seed < small_positions; ++seed) {
        SCOPED_TRACE(seed);
        const Position position = any_small_position(seed + small_positions, true);
        Holdings possible;
        for (const Holdings& deal : all_deals(position))
            std::ranges::transform(possible, deal, possible.begin(), std::bit_or{});
        ASSERT_EQ(possible_holdings(position).value(), possible);
        const std::optional<Holdings> deal = find_deal(position).value();
        ASSERT_EQ(deal.has_value(), possible != Holdings{});
        ASSERT_TRUE(!deal || fits(position, *deal));
    }
}

TEST(Search, NoEntryCanBeDroppedFromAConflict) {
    int conflicts = 0;
    for (int seed = 0; seed < small_positions; seed += 2) {
        SCOPED_TRACE(seed);
        const Position position = any_small_position(seed, true);
        const std::vector<EntryIndex> conflict = find_conflict(position).value();
        ASSERT_EQ(conflict.empty(), !all_deals(position).empty());
        if (conflict.empty()) continue;
        ++conflicts;
        ASSERT_TRUE(all_deals(with_only(position, conflict)).empty());
        for (const EntryIndex dropped : conflict) {
            std::vector<EntryIndex> rest = conflict;
            std::erase(rest, dropped);
            ASSERT_FALSE(all_deals(with_only(position, rest)).empty());
        }
    }
    EXPECT_GT(conflicts, 30);
}

}  // namespace
}  // namespace inquest::deals::testing
