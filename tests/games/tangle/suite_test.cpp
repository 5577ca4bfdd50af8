#include "games/tangle/exposure.hpp"
#include "games/tangle/knowledge.hpp"
#include "games/tangle/notebook.hpp"
#include "suite/every_game.hpp"

namespace inquest::suite {
namespace {

using namespace tangle;

struct TangleSubject {
    using Rules = Tangle;
    static constexpr int most_moves = 1000;
    static constexpr int twin_moves = 60;

    static std::vector<Variation> variations() {
        return {{"{}", 2},
                {R"({"level":2})", 3},
                {R"({"level":3,"hints":false})", 6},
                {R"({"level":4})", 4},
                {R"({"short_game":true})", 3}};
    }

    static void check_invariants(const State& state) {
        const Table& table = state.table;
        std::vector<Card> in_play(state.suspects.begin(), state.suspects.begin() + table.seats);
        for (const Spot spot : Web::spots) {
            const Cell cell = table.web.at(spot);
            EXPECT_NE(cell.shows, Cell::Shows::unknown);
            if (cell.is_card())
                in_play.push_back(cell.is_face_up() ? cell.card : state.beneath.at(spot).card);
        }
        EXPECT_EQ(Cards(in_play).size(), std::ssize(in_play)) << "a card is in two places";
        EXPECT_EQ(table.web.at(centre).shows, Cell::Shows::headquarters);
        EXPECT_GE(std::min(table.deck, table.reserve), 0);
        EXPECT_LT(table.turn.number, state.scene->turn_limit + table.seats);
        EXPECT_LE(table.turn.modified, most_changes);
        for (Seat viewer = 0; viewer < table.seats; ++viewer) {
            const BySeat notebook = notebook_of(state, viewer);
            for (Seat seat = 0; seat < table.seats; ++seat)
                EXPECT_TRUE(notebook[seat].has(state.suspects[seat])) << "a notebook rules out the truth";
        }
    }

    static Rng* dice(State& /*state*/) { return nullptr; }

    static std::string secrets(const State& state) { return encode(state.suspects).text; }

    // Every card that the viewer never saw lies another way, and many change places, suspects above all.
    static Record<Tangle> twin(const Record<Tangle>& record, Viewer viewer, Rng& rng) {
        Exposure real = expose(record, viewer).value();
        const std::vector<Card> unseen = (record.first.scene->all() - real.cards).list();
        Deal deal = *record.first.deal;
        for (const Card card : unseen) deal.facings[card] = rng.pick(facings);
        for (int swaps = 0; swaps < 60; ++swaps) {
            const Card one = swaps % 3 == 0 ? rng.pick(unseen) : rng.pick(real.suspects);
            if (real.cards.has(one)) continue;
            Deal other = with_swap(deal, one, rng.pick(unseen));
            auto retold = expose({begin(record.first.scene, other), record.moves}, viewer);
            if (!retold || retold->facts != real.facts) continue;
            deal = std::move(other);
            real = *std::move(retold);
        }
        return {begin(record.first.scene, deal), record.moves};
    }
};

// The twins' own reasoning is the oracle: a card is possible if the game could have gone the same with it.
TEST(Notebook, HoldsExactlyTheCardsThatWouldHaveGivenTheSameGame) {
    int ruled_out = 0;
    for (int seed = 1; seed <= 35; ++seed) {
        const std::string level = fmt::format(R"({{"level":{}}})", seed < 16 ? 1 + seed % 3 : 4);
        const Variation variation{seed > 32 ? R"({"short_game":true})" : level, 2 + seed % 3};
        const auto setup = set_up<Tangle>(variation, seed);
        const auto record = play(setup, seed % 2 == 0 ? "random" : "casual", 20 + seed);
        const Exposure real = expose(record, 0).value();
        const Cards noted(Tangle::view(state_of<Tangle>(replay(setup, record).back()), 0).notebook[1]);
        EXPECT_TRUE((noted & real.cards).empty());
        for (const Card card : record.first.scene->all() - real.cards - Cards(real.suspects)) {
            const Deal deal = with_swap(*record.first.deal, real.suspects[1], card);
            const auto retold = expose({begin(record.first.scene, deal), record.moves}, 0);
            const bool possible = retold && retold->facts == real.facts;
            ASSERT_EQ(noted.has(card), possible) << "seed " << seed << ", card " << card;
            ruled_out += possible ? 0 : 1;
        }
    }
    EXPECT_GT(ruled_out, 1000);
}

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Tangle, EveryGame, TangleSubject);

}  // namespace inquest::suite
