#include "games/tangle/bots/bots.hpp"
#include "games/tangle/staged.hpp"
#include "suite/playthrough.hpp"

namespace inquest::tangle {
namespace {

State short_game(int seats, int seed) {
    return suite::must(Tangle::start(suite::set_up<Tangle>({R"({"short_game":true})", seats}, seed)));
}

TEST(ShortGame, IsOnlyAtLevelOne) {
    EXPECT_EQ(reason(Tangle::load({}, {.level = 2, .short_game = true})),
              "A short game is played at level 1.");
}

TEST(ShortGame, EveryoneKnowsEachSuspectsAccessoryAndNoMore) {
    const State state = short_game(3, 1);
    for (Seat seat = 0; seat < 3; ++seat) {
        const Cards alike = having(values_of(state.suspects[seat]) & values_of(Trait::accessory));
        EXPECT_EQ(Cards(Tangle::view(state, std::nullopt).notebook[seat]), alike - state.evidence.seen);
    }
}

TEST(ShortGame, EndsWithTheRoundOfSomeonesSecondPointOrOfTurn24) {
    constexpr int games = 100;
    int turns = 0;
    for (int seed = 1; seed <= games; ++seed) {
        State state = short_game(3, seed);
        Rng rng(Seed::from_number(seed));
        int last_turn = 24;
        while (!Tangle::result(state)) {
            const Seat seat = state.table.asked();
            const int round_ends = (state.table.turn.number + 2) / 3 * 3;
            ASSERT_TRUE(Tangle::apply(state, seat, play_casually(knowledge_of(state, seat), rng)));
            if (state.table.players[seat].points >= 2) last_turn = std::min(last_turn, round_ends);
        }
        EXPECT_EQ(Tangle::result(state)->turns, last_turn) << "seed " << seed;
        turns += last_turn;
    }
    EXPECT_LE(turns, 15 * games) << "five turns each, on average";
}

}  // namespace
}  // namespace inquest::tangle
