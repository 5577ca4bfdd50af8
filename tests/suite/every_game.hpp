#pragma once

// The suite that every game passes. A game's tests supply a subject and instantiate it:
//
//   struct Subject {
//       using Rules = …;
//       static constexpr int most_moves = …;  // random play must end within this
//       static constexpr int twin_moves = …;  // twins are tried on openings up to this long
//       static std::vector<Variation> variations();
//       static void check_invariants(const State&);
//       // Whatever is hidden from anyone, as text.
//       static std::string secrets(const State&);
//       // Another deal and log that the viewer must not be able to tell from this one.
//       // It is written from the rules, and never calls view.
//       static Record<Rules> twin(const Record<Rules>&, Viewer, Rng&);
//   };
//   INSTANTIATE_TYPED_TEST_SUITE_P(Name, EveryGame, Subject);

#include <gmock/gmock.h>

#include "suite/secrecy.hpp"

namespace inquest::suite {

template <class Subject>
class EveryGame : public testing::Test {
protected:
    using G = typename Subject::Rules;

    template <class Check>
    static void for_each_game(int games, std::string_view bot, Check check) {
        for (const Variation& variation : Subject::variations()) {
            for (int seed = 1; seed <= games; ++seed) {
                SCOPED_TRACE(fmt::format("{} seats, options {}, seed {}, bot {}", variation.seats,
                                         variation.options, seed, bot));
                const inquest::Setup<G> setup = set_up<G>(variation, seed);
                check(setup, play(setup, bot, Subject::most_moves));
            }
        }
    }

    template <Rules Played>
    static TwinTrials try_twins(int games) {
        TwinTrials tally;
        for (const Variation& variation : Subject::variations()) {
            for (int seed = 1; seed <= games; ++seed) try_twin<Subject, Played>(variation, seed, tally);
        }
        return tally;
    }

    static std::string all_views(const Match& match) {
        std::string views = match.view(spectator).text + match.events(spectator, 0).text;
        for (Seat seat = 0; seat < match.seats(); ++seat)
            views += match.view(seat).text + match.events(seat, 0).text;
        return views;
    }

    static std::string everything_in(const typename G::State& state, int seats) {
        std::string text = Subject::secrets(state);
        for (Seat seat = 0; seat < seats; ++seat) text += encode(G::view(state, seat)).text;
        return text;
    }
};

TYPED_TEST_SUITE_P(EveryGame);

TYPED_TEST_P(EveryGame, RandomPlayEndsAndKeepsTheInvariants) {
    this->for_each_game(12, "random", [](const auto& setup, const auto& record) {
        const auto moments = replay(setup, record);
        EXPECT_TRUE(moments.back()->result());
        for (const MatchPtr& match : moments) {
            EXPECT_EQ(match->waiting().empty(), match->result().has_value());
            TypeParam::check_invariants(state_of<typename TypeParam::Rules>(match));
        }
    });
}

TYPED_TEST_P(EveryGame, EveryBotPlaysLegallyToTheEnd) {
    for (const BotInfo& bot : bots_of<typename TypeParam::Rules>()) {
        this->for_each_game(1, bot.name, [](const auto& setup, const auto& record) {
            EXPECT_TRUE(replay(setup, record).back()->result());
        });
    }
}

TYPED_TEST_P(EveryGame, RefusedActionGivesAReasonAndChangesNothing) {
    using G = typename TypeParam::Rules;
    int refusals = 0;
    this->for_each_game(3, "random", [&](const auto& setup, const auto& record) {
        Rng rng(setup.seed);
        for (const MatchPtr& match : replay(setup, record)) {
            for (const Seat seat : match->waiting()) {
                auto state = state_of<G>(match);
                const auto outcome = G::apply(state, seat, rng.pick(record.moves).second);
                if (outcome) continue;
                ++refusals;
                EXPECT_THAT(outcome.error().reason, testing::MatchesRegex("[A-Z\"].*[.?]"));
                ASSERT_EQ(this->everything_in(state, match->seats()),
                          this->everything_in(state_of<G>(match), match->seats()));
            }
        }
    });
    EXPECT_GT(refusals, 10);
}

TYPED_TEST_P(EveryGame, ReplayGivesTheSameViews) {
    using G = typename TypeParam::Rules;
    this->for_each_game(3, "random", [&](const auto& setup, const auto& record) {
        const auto first = replay(setup, record);
        const auto again = replay(setup, Record<G>{must(G::start(setup)), record.moves});
        for (const std::size_t at : {std::size_t{0}, first.size() / 2, first.size() - 1}) {
            EXPECT_EQ(this->all_views(*first[at]), this->all_views(*again[at]));
        }
        EXPECT_THAT(this->all_views(*first.back()), testing::Not(testing::HasSubstr(setup.seed.hex())));
    });
}

TYPED_TEST_P(EveryGame, NobodyCanTellAGameFromItsTwin) {
    const TwinTrials tally = this->template try_twins<typename TypeParam::Rules>(25);
    EXPECT_TRUE(tally.leaks.empty()) << tally.leaks.size() << " leaks, the first at " << tally.leaks.front();
    EXPECT_GT(tally.different, tally.trials * 3 / 4) << "twins that are the same game prove nothing";
}

TYPED_TEST_P(EveryGame, TwinsCatchAPlantedLeak) {
    const TwinTrials tally = this->template try_twins<LeakyViews<TypeParam>>(4);
    EXPECT_GT(std::ssize(tally.leaks), tally.trials / 2);
}

REGISTER_TYPED_TEST_SUITE_P(EveryGame, RandomPlayEndsAndKeepsTheInvariants, EveryBotPlaysLegallyToTheEnd,
                            RefusedActionGivesAReasonAndChangesNothing, ReplayGivesTheSameViews,
                            NobodyCanTellAGameFromItsTwin, TwinsCatchAPlantedLeak);

}  // namespace inquest::suite
