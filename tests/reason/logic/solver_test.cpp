// Holds the solver to brute force: random terms are evaluated in every model of a small world.

#include <gmock/gmock.h>

#include "core/rng.hpp"
#include "reason/logic/derivation.hpp"

namespace inquest::logic {
namespace {

using testing::ElementsAre;

constexpr int truths = 0;
constexpr int people = 1;
constexpr int hours = 2;
enum Functions { hour_of, friend_of, lies, culprit, knows, came_before };

World small_world() {
    const auto hour_at = [](int slot) { return Term{Op::apply, hour_of, {{Op::slot, slot}}}; };
    return {{{0, 1}, {1, 2, 3}, {60, 90, 120, 150}},
            {{.over = {people}, .range = hours, .all_different = true},
             {.over = {people}, .range = people},
             {.over = {people}, .range = truths},
             {.range = people},
             {.over = {people, people}, .table = {{0, 1, 0, 1, 0, 1, 0, 0, 1}}},
             {.over = {people, people}, .definition = Term{Op::less, 0, {hour_at(0), hour_at(1)}}}}};
}

std::vector<Model> every_model(const World& world) {
    std::vector<Model> models{Model(world.functions.size())};
    for (int function = 0; world.functions[function].is_unknown(); ++function) {
        const Function& unknown = world.functions[function];
        for (int cell = 0; cell < world.cells(function); ++cell) {
            for (const Model& model : std::exchange(models, {})) {
                for (const int value : world.sets[unknown.range]) {
                    if (unknown.all_different && std::ranges::count(model[function], value) > 0) continue;
                    models.emplace_back(model)[function].push_back(value);
                }
            }
        }
    }
    return models;
}

// Every slot that it binds is a person.
struct Inventor {
    Rng rng;
    int slots = 0;

    Term person(int depth) {
        const int kind = rng.below(depth > 0 ? 4 : 3);
        if (kind == 0 && slots > 0) return {Op::slot, rng.below(slots)};
        if (kind == 3) return {Op::apply, friend_of, {person(depth - 1)}};
        return kind == 2 ? Term{Op::apply, culprit} : number(1 + rng.below(3));
    }

    Term quantified(Op op, int depth) {
        ++slots;
        Term body = truth(depth - 1);
        --slots;
        return {op, people, {std::move(body)}};
    }

    Term amount(int depth) {
        switch (rng.below(depth > 0 ? 6 : 3)) {
            case 0:
                return number(rng.pick(std::array{0, 1, 2, 30, 60, 120}));
            case 1:
                return person(depth);
            case 2:
                return {Op::apply, hour_of, {person(depth)}};
            case 3:
                return quantified(Op::count, depth);
            case 4:
                return {Op::remainder, 2 + rng.below(6), {amount(depth - 1)}};
            default:
                return {rng.pick(std::array{Op::plus, Op::minus, Op::gap}),
                        0,
                        {amount(depth - 1), amount(depth - 1)}};
        }
    }

    Term truth(int depth) {
        switch (rng.below(depth > 0 ? 7 : 4)) {
            case 0:
                return {Op::apply, lies, {person(depth)}};
            case 1:
                return {Op::apply, rng.one_in(2) ? knows : came_before, {person(depth), person(depth)}};
            case 2:
                return {Op::equal, 0, {amount(depth), amount(depth)}};
            case 3:
                return {Op::less, 0, {amount(depth), amount(depth)}};
            case 4:
                return negation(truth(depth - 1));
            case 5:
                return quantified(Op::some, depth);
            default:
                return {rng.pick(std::array{Op::both, Op::either, Op::equal}),
                        0,
                        {truth(depth - 1), truth(depth - 1)}};
        }
    }
};

class Logic : public testing::Test {
protected:
    bool can_hold(const std::vector<Term>& terms) const {
        return std::ranges::any_of(models, [&](const Model& model) { return holds_in(model, terms); });
    }

    bool holds_in(const Model& model, const std::vector<Term>& terms) const {
        return std::ranges::all_of(terms, [&](const Term& term) { return world.evaluate(term, model) == 1; });
    }

    std::vector<Claim> claims(const std::vector<Term>& terms) {
        std::vector<Claim> found(terms.size());
        std::ranges::transform(terms, found.begin(), [&](const Term& term) { return solver.claim(term); });
        return found;
    }

    static Term comes_at(int person, int hour) {
        return equal(applied(hour_of, std::array{person}), number(hour));
    }
    static Term before(int one, int other) { return applied(came_before, std::array{one, other}); }

    World world = small_world();
    std::vector<Model> models = every_model(world);
    Solver solver{world};
};

TEST_F(Logic, AgreesWithBruteForceOnWhatCanHold) {
    ASSERT_EQ(models.size(), 24U * 27 * 8 * 3);
    Inventor inventor{Rng(Seed::from_number(1))};
    std::array<int, 2> verdicts{};
    for (int trial = 0; trial < 250; ++trial) {
        const std::vector<Term> terms{inventor.truth(2), inventor.truth(2), inventor.truth(1)};
        const auto model = solver.model(claims(terms));
        ++verdicts[model ? 1 : 0];
        ASSERT_TRUE(model ? holds_in(*model, terms) : !can_hold(terms)) << "trial " << trial;
        ASSERT_TRUE(!model || std::ranges::count(models, *model) == 1) << "trial " << trial;
    }
    EXPECT_THAT(verdicts, testing::Each(testing::Gt(60)));
}

TEST_F(Logic, EarlierQuestionsNeverChangeAnAnswer) {
    Inventor inventor{Rng(Seed::from_number(4))};
    std::vector<Term> pool(8);
    std::ranges::generate(pool, [&] { return inventor.truth(1); });
    std::array<int, 2> verdicts{};
    for (int trial = 0; trial < 600; ++trial) {
        // What was possible before a requirement may not be after it.
        if (trial == 300) {
            solver.require(solver.claim(comes_at(1, 60)));
            std::erase_if(models, [&](const Model& model) { return !holds_in(model, {comes_at(1, 60)}); });
        }
        std::vector<Term> terms{comes_at(1, trial % 2 == 0 ? 60 : 90)};
        for (int more = 0; more < 2; ++more) {
            const Term& term = inventor.rng.pick(pool);
            terms.push_back(inventor.rng.one_in(2) ? term : negation(term));
        }
        const bool expected = can_hold(terms);
        ASSERT_EQ(solver.consistent(claims(terms)), expected) << "trial " << trial;
        ++verdicts[expected ? 1 : 0];
    }
    EXPECT_THAT(verdicts, testing::Each(testing::Gt(100)));
}

TEST_F(Logic, PremisesForceAGoalExactlyWhenTheyCloseEveryLoophole) {
    constexpr int premises = 6;
    Inventor inventor{Rng(Seed::from_number(3))};
    std::array<int, 2> verdicts{};
    for (int trial = 0; trial < 60; ++trial) {
        std::vector<Claim> all(premises);
        std::ranges::generate(all, [&] { return solver.claim(inventor.truth(1)); });
        const Claim goal = solver.claim(inventor.truth(1));
        const auto loopholes = solver.loopholes(all, goal, 100).value();
        for (int subset = 0; subset < 1 << premises; ++subset) {
            const auto is_chosen = [&](int at) { return ((subset >> at) & 1) != 0; };
            std::vector<Claim> chosen(premises);
            for (int at = 0; at < premises; ++at) chosen[at] = is_chosen(at) ? all[at] : certain;
            const bool closed = std::ranges::all_of(loopholes, [&](const std::vector<int>& closers) {
                return std::ranges::any_of(closers, is_chosen);
            });
            ASSERT_EQ(closed, solver.forces(chosen, goal)) << "trial " << trial;
            ++verdicts[closed ? 1 : 0];
        }
    }
    EXPECT_THAT(verdicts, testing::Each(testing::Gt(300)));
}

TEST_F(Logic, ClashHoldsNothingThatCouldBeDropped) {
    Inventor inventor{Rng(Seed::from_number(2))};
    int long_clashes = 0;
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<Term> terms;
        while (solver.consistent(claims(terms))) {
            if (const Term term = inventor.truth(1); solver.allows({}, solver.claim(term)))
                terms.push_back(term);
        }
        const std::vector<int> places = solver.reasons(claims(terms), impossible).value();
        std::vector<Term> clash(places.size());
        std::ranges::transform(places, clash.begin(), [&](int place) { return terms[place]; });
        ASSERT_FALSE(can_hold(clash));
        for (std::size_t dropped = 0; dropped < clash.size(); ++dropped) {
            std::vector<Term> rest = clash;
            rest.erase(rest.begin() + dropped);
            ASSERT_TRUE(can_hold(rest));
        }
        long_clashes += clash.size() > 2 ? 1 : 0;
    }
    EXPECT_GT(long_clashes, 5);
}

TEST_F(Logic, RemainderIsNeverNegative) {
    EXPECT_EQ(solver.claim(equal({Op::remainder, 6, {number(-1)}}, number(5))), certain);
}

TEST_F(Logic, DoublingAgainAndAgainNeverOverflows) {
    int high = 9999;
    int low = -9999;
    for (int doubling = 0; doubling < 60; ++doubling) {
        high = combine(Op::plus, high, high);
        low = combine(Op::minus, low, high);
        ASSERT_GT(high, 0);
        ASSERT_LT(low, 0);
        ASSERT_GT(combine(Op::gap, high, low), 0);
    }
}

TEST_F(Logic, DerivationBuildsOnWhatItHasFoundAndLeavesOutTheRest) {
    const auto premises =
        claims({comes_at(1, 120), before(1, 2), applied(lies, std::array{3}), negation(comes_at(3, 60))});
    const auto conclusions =
        claims({comes_at(3, 90), applied(lies, std::array{3}), comes_at(2, 150), comes_at(2, 60)});
    const auto steps = leading_to(2, derive(solver, premises, conclusions, 3));
    ASSERT_EQ(steps.size(), 1U);
    EXPECT_THAT(steps[0].premises, ElementsAre(0, 1));

    const auto to_goal = leading_to(0, derive(solver, premises, conclusions, 1));
    ASSERT_EQ(to_goal.size(), 2U);
    EXPECT_EQ(to_goal[0].conclusion, 2);
    EXPECT_THAT(to_goal[1].earlier, ElementsAre(2));
    EXPECT_THAT(to_goal[1].premises, ElementsAre(0, 3));
}

TEST_F(Logic, GivesUpOnAHugeTermAndThenProvesNothing) {
    Term nested = applied(lies, std::array{1});
    for (int depth = 0; depth < 30; ++depth) nested = {Op::some, people, {nested}};
    solver.claim(nested);
    EXPECT_TRUE(solver.gave_up());
    EXPECT_FALSE(solver.forces({}, certain));
}

}  // namespace
}  // namespace inquest::logic
