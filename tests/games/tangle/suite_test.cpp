#include "core/variant.hpp"
#include "games/tangle/outlook.hpp"
#include "games/tangle/rules/turn.hpp"
#include "games/tangle/tangle.hpp"
#include "suite/every_game.hpp"

namespace inquest::suite {
namespace {

using namespace tangle;

// What the rulebook lets a viewer learn in a game, other than by watching the moves.
struct Exposure {
    // Cards that were face up, captured or the viewer's own.
    Cards cards;
    // Who was captured on which move, and each answer that the viewer gave or got.
    std::vector<std::array<int, 3>> facts;
    std::vector<Card> suspects;
};

// Absent if a move is not legal in this deal.
std::optional<Exposure> expose(const Record<Tangle>& record, Viewer viewer) {
    Exposure exposure;
    State state = record.first;
    const auto look = [&] {
        if (viewer) exposure.cards.add(state.suspects[*viewer]);
        for (const Spot spot : Web::spots) {
            if (state.table.web.at(spot).is_face_up()) exposure.cards.add(state.table.web.at(spot).card);
        }
    };
    look();
    for (int move = 0; const auto& [seat, action] : record.moves) {
        const auto events = Tangle::apply(state, seat, action);
        if (!events) return std::nullopt;
        for (const auto& [event, audience] : *events) {
            if (const auto* captured = std::get_if<Captured>(&event)) {
                exposure.cards.add(captured->card);
                exposure.facts.push_back({move, captured->victim, captured->card});
            }
            const auto* answered = std::get_if<Answered>(&event);
            if (answered != nullptr && (viewer == answered->asker || viewer == answered->seat))
                exposure.facts.push_back({move, answered->seat, answered->fits ? -1 : -2});
        }
        look();
        ++move;
    }
    exposure.suspects.assign(state.suspects.begin(), state.suspects.begin() + state.table.seats);
    return exposure;
}

struct TangleSubject {
    using Rules = Tangle;
    static constexpr int most_moves = 1000;
    static constexpr int twin_moves = 60;

    static std::vector<Variation> variations() {
        return {{"{}", 2},
                {R"({"level":2})", 3},
                {R"({"level":3,"hints":false})", 5},
                {R"({"level":4,"headquarters":"confessional"})", 4},
                {R"({"level":4})", 6}};
    }

    static void check_invariants(const State& state) {
        const Table& table = state.table;
        std::vector<Card> in_play(state.suspects.begin(), state.suspects.begin() + table.seats);
        for (const Spot spot : Web::spots) {
            const Cell cell = table.web.at(spot);
            EXPECT_NE(cell.shows, Cell::Shows::unknown);
            if (cell.is_card()) in_play.push_back(cell.is_face_up() ? cell.card : state.beneath.at(spot).card);
        }
        EXPECT_EQ(Cards(in_play).size(), std::ssize(in_play)) << "a card is in two places";
        EXPECT_EQ(table.web.at(centre).shows, Cell::Shows::headquarters);
        EXPECT_GE(std::min(table.deck, table.reserve), 0);
        EXPECT_LT(table.turn.number, turn_limit + table.seats);
        EXPECT_LE(table.turn.modified, most_changes);
        for (Seat viewer = 0; viewer < table.seats; ++viewer) {
            const BySeat notebook = notebook_of(state, viewer);
            for (Seat seat = 0; seat < table.seats; ++seat)
                EXPECT_TRUE(notebook[seat].has(state.suspects[seat])) << "a notebook rules out the truth";
        }
    }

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
            Deal other = deal;
            std::iter_swap(std::ranges::find(other.order, one), std::ranges::find(other.order, rng.pick(unseen)));
            auto retold = expose({begin(record.first.scene, other), record.moves}, viewer);
            if (!retold || retold->facts != real.facts) continue;
            deal = std::move(other);
            real = *std::move(retold);
        }
        return {begin(record.first.scene, deal), record.moves};
    }
};

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Tangle, EveryGame, TangleSubject);

}  // namespace inquest::suite
