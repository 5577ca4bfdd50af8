#include "core/variant.hpp"
#include "games/manor/manor.hpp"
#include "suite/every_game.hpp"

namespace inquest::suite {
namespace {

using namespace manor;

// The record's log for another deal, if every public fact and all that the viewer was shown still hold.
std::optional<Record<Manor>> retell(const Record<Manor>& record, const State& deal, Viewer viewer, Rng& rng) {
    Record<Manor> twin{deal};
    Seat asker = 0;
    Cards named;
    State real = record.first;
    for (auto [seat, action] : record.moves) {
        const Events<Event> events = must(Manor::apply(real, seat, action));
        if (const auto* guess = std::get_if<Guess>(&action))
            std::tie(asker, named) = std::pair(seat, guess->theory.cards());
        for (const auto& [event, audience] : events) {
            const auto* passed = std::get_if<Passed>(&event);
            if (passed != nullptr && !(deal.players[passed->seat].hand & named).empty()) return std::nullopt;
        }
        if (auto* show = std::get_if<Show>(&action)) {
            const Cards could_show = deal.players[seat].hand & named;
            const bool seen = viewer == seat || viewer == asker;
            if (seen ? !could_show.has(show->card) : could_show.empty()) return std::nullopt;
            if (!seen) show->card = rng.pick(could_show.list());
        }
        if (const auto* accuse = std::get_if<Accuse>(&action)) {
            // An accuser looks in the envelope.
            if (accuse->theory == deal.envelope || (viewer == seat && deal.envelope != real.envelope))
                return std::nullopt;
        }
        twin.moves.emplace_back(seat, action);
    }
    // With automatic passes, everyone knows that the player being waited for has a card to show.
    const auto* showing = std::get_if<Showing>(&real.phase);
    if (showing != nullptr && deal.scene->options.auto_pass &&
        (deal.players[showing->asked].hand & named).empty())
        return std::nullopt;
    return twin;
}

// Exchanges two cards wherever they lie, unless that would put two of a kind in the envelope.
State with_swap(State deal, Card one, Card other) {
    const auto swapped = [&](Cards cards) {
        std::vector<Card> list = cards.list();
        for (Card& card : list) {
            if (card == one || card == other) card = one + other - card;
        }
        return list;
    };
    const auto& faces = deal.scene->set.cards;
    const Cards hidden = deal.envelope.cards();
    if ((hidden.has(one) || hidden.has(other)) && faces[one].category != faces[other].category) return deal;
    for (Player& player : deal.players) player.hand = Cards(swapped(player.hand));
    deal.envelope = Theory::of(swapped(hidden));
    return deal;
}

struct ManorSubject {
    using Rules = Manor;
    static constexpr int most_moves = 5000;
    static constexpr int twin_moves = 90;

    static std::vector<Variation> variations() {
        return {{"{}", 4},
                {R"({"motives":true,"card_set":"deep-station"})", 6, 2},
                {R"({"board":false})", 3},
                {R"({"accuse_after_guess":true})", 3},
                {R"({"board":false,"motives":true,"auto_pass":true,"hints":false})", 5},
                {R"({"card_set":"cottage","layout":"corridor"})", 4}};
    }

    static void check_invariants(const State& state) {
        Cards everywhere = state.envelope.cards();
        int count = everywhere.size();
        std::vector<Place> squares;
        for (const Player& player : state.players) {
            everywhere |= player.hand;
            count += player.hand.size();
            if (!state.scene->board || room_of(player.place)) continue;
            EXPECT_EQ(state.scene->board->at(std::get<Square>(player.place)), Board::corridor);
            EXPECT_EQ(std::ranges::count(squares, player.place), 0) << "two pieces share a square";
            squares.push_back(player.place);
        }
        EXPECT_EQ(count, std::ssize(state.scene->set.cards));
        EXPECT_EQ(everywhere.size(), count) << "a card is in two places";
        EXPECT_TRUE(is<Over>(state.phase) || !state.mover().accused_wrongly);
    }

    static Rng* dice(State& state) { return &state.dice; }

    static std::string secrets(const State& state) {
        std::string text = encode(state.envelope).text;
        for (const Player& player : state.players) text += encode(player.hand.list()).text;
        return text;
    }

    // A random walk over the deals that fit, by swapping cards that the viewer does not hold.
    static Record<Manor> twin(const Record<Manor>& record, Viewer viewer, Rng& rng) {
        Record<Manor> twin = record;
        const Cards own = viewer ? record.first.players[*viewer].hand : Cards{};
        const int cards = static_cast<int>(record.first.scene->set.cards.size());
        for (int swaps = 0; swaps < 80; ++swaps) {
            const Card one = rng.below(cards);
            const Card other = rng.below(cards);
            if (own.has(one) || own.has(other)) continue;
            twin = retell(record, with_swap(twin.first, one, other), viewer, rng).value_or(twin);
        }
        return twin;
    }
};

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Manor, EveryGame, ManorSubject);

}  // namespace inquest::suite
