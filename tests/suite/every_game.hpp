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
//       // What the chance that is still to come is drawn from, or null if the deal settles it all.
//       static Rng* dice(State&);
//       // Another deal and log that the viewer must not be able to tell from this one.
//       // It is written from the rules, and never calls view.
//       static Record<Rules> twin(const Record<Rules>&, Viewer, Rng&);
//   };
//   INSTANTIATE_TYPED_TEST_SUITE_P(Name, EveryGame, Subject);

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "suite/playthrough.hpp"
#include "suite/secrecy.hpp"

namespace inquest::suite {

// The opening of a game, and another that the viewer must not be able to tell from it.
struct Twins {
    std::string name;
    Seed seed;
    Moments ours;
    Moments theirs;
    Probe probe;
    // Whether somebody else could tell them apart.
    bool differ = false;
};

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

    static std::string secrets_of(const MatchPtr& match) { return Subject::secrets(state_of<G>(match)); }

    static std::optional<Twins> make_twins(const Variation& variation, int seed) {
        const inquest::Setup<G> setup = set_up<G>(variation, seed);
        Rng rng(Seed::from_number(seed).branch("twin"));
        Record<G> record = play(setup, "random", Subject::twin_moves + 1);
        // A game that one move ended has no opening to compare.
        if (record.moves.size() < 2) return std::nullopt;
        record.moves.resize(1 + rng.below(std::ssize(record.moves) - 1));
        const int chosen = rng.below(variation.seats + 1);
        const Viewer viewer = chosen < variation.seats ? Viewer(chosen) : spectator;
        Twins twins{.name = fmt::format("options {}, seed {}, viewer {}", variation.options, seed, chosen),
                    .seed = setup.seed,
                    .ours = replay(setup, record),
                    .theirs = replay(setup, Subject::twin(record, viewer, rng)),
                    .probe = {.viewer = viewer, .bots = game_of<G>().bots()}};
        twins.differ = secrets_of(twins.ours.back()) != secrets_of(twins.theirs.back());
        for (const auto& move : play(set_up<G>(variation, seed + 1), "random", Subject::twin_moves).moves)
            twins.probe.attempts.push_back(game_of<G>().write_action(move.second));
        rng.shuffle(twins.probe.attempts);
        return twins;
    }

    static std::vector<Twins> all_twins(int games) {
        std::vector<Twins> all;
        for (const Variation& variation : Subject::variations()) {
            for (int seed = 1; seed <= games; ++seed) {
                if (auto twins = make_twins(variation, seed)) all.push_back(*std::move(twins));
            }
        }
        return all;
    }

    // Spectators get no hints, refusals or bots' choices.
    static std::vector<Twins> different_twins_of_seats() {
        std::vector<Twins> all = all_twins(4);
        std::erase_if(all, [](const Twins& twins) { return !twins.differ || !twins.probe.viewer; });
        return all;
    }

    // Whether what is shown of a state changes with the dice that are still to be thrown.
    template <class Show>
    static bool foretells_dice(typename G::State state, Show show) {
        const std::string shown = show(state);
        if (Rng* dice = Subject::dice(state)) *dice = Rng(Seed{});
        return show(state) != shown;
    }

    static std::string everything_in(const typename G::State& state, int seats) {
        std::string text = Subject::secrets(state);
        for (Seat seat = 0; seat < seats; ++seat) text += game_of<G>().write_view(state, seat).text;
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
    for (const BotInfo& bot : game_of<typename TypeParam::Rules>().bots()) {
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
            EXPECT_EQ(all_views(*first[at]), all_views(*again[at]));
        }
    });
}

TYPED_TEST_P(EveryGame, NobodyCanTellAGameFromItsTwin) {
    const std::vector<Twins> all = this->all_twins(25);
    for (const Twins& twins : all) {
        const auto leak = find_difference(twins.ours, twins.theirs, twins.probe);
        ASSERT_FALSE(leak) << twins.name << ":\n" << *leak;
    }
    EXPECT_GT(std::ranges::count(all, true, &Twins::differ), std::ssize(all) * 3 / 4)
        << "twins that are the same game prove nothing";
}

TYPED_TEST_P(EveryGame, TwinsCatchASecretPlantedInEachChannel) {
    const std::vector<Twins> all = this->different_twins_of_seats();
    for (const auto& [channel, name] : channels) {
        int caught = 0;
        for (const Twins& twins : all) {
            caught += find_difference(with_leak(twins.ours, channel, TestFixture::secrets_of),
                                      with_leak(twins.theirs, channel, TestFixture::secrets_of), twins.probe)
                          .has_value();
        }
        EXPECT_GT(caught, std::ssize(all) / 2) << name;
    }
}

TYPED_TEST_P(EveryGame, NobodyIsSentTheSeed) {
    for (const Twins& twins : this->all_twins(4)) {
        const auto leak = find_seed(twins.ours, twins.probe, twins.seed);
        ASSERT_FALSE(leak) << twins.name << ": " << *leak;
    }
    this->for_each_game(3, "random", [](const auto& setup, const auto& record) {
        const auto leak = find_seed(all_views(*replay(setup, record).back()), setup.seed);
        EXPECT_FALSE(leak) << *leak;
    });
}

TYPED_TEST_P(EveryGame, ASeedPlantedInEachChannelIsFound) {
    const std::vector<Twins> all = this->different_twins_of_seats();
    const Seed seed = Seed::from_number(1);
    for (const std::string& secret :
         {seed.hex(), seed.branch("deal").hex().substr(0, 16), fmt::to_string(fmt::join(seed.bytes, ",")),
          std::to_string(Rng(seed).next())}) {
        for (const auto& [channel, name] : channels) {
            int caught = 0;
            for (const Twins& twins : all) {
                const Moments leaky =
                    with_leak(twins.ours, channel, [&](const MatchPtr& /*match*/) { return secret; });
                caught += find_seed(leaky, twins.probe, seed).has_value();
            }
            EXPECT_GT(caught, std::ssize(all) / 2) << secret << " in " << name;
        }
    }
}

TYPED_TEST_P(EveryGame, NoViewForetellsTheDiceAndAPlantedThrowIsCaught) {
    using G = typename TypeParam::Rules;
    for (const Twins& twins : this->all_twins(4)) {
        const auto honest = [&](auto& state) {
            return game_of<G>().write_view(state, twins.probe.viewer).text;
        };
        for (const MatchPtr& match : twins.ours)
            ASSERT_FALSE(this->foretells_dice(state_of<G>(match), honest)) << twins.name;
        auto first = state_of<G>(twins.ours.front());
        if (TypeParam::dice(first) == nullptr) continue;
        EXPECT_TRUE(this->foretells_dice(first, [&](auto& state) {
            return honest(state) + std::to_string(Rng(*TypeParam::dice(state)).next());
        }));
    }
}

REGISTER_TYPED_TEST_SUITE_P(EveryGame, RandomPlayEndsAndKeepsTheInvariants, EveryBotPlaysLegallyToTheEnd,
                            RefusedActionGivesAReasonAndChangesNothing, ReplayGivesTheSameViews,
                            NobodyCanTellAGameFromItsTwin, TwinsCatchASecretPlantedInEachChannel,
                            NobodyIsSentTheSeed, ASeedPlantedInEachChannelIsFound,
                            NoViewForetellsTheDiceAndAPlantedThrowIsCaught);

}  // namespace inquest::suite
