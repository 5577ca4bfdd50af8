#include "core/variant.hpp"
#include "games/tangle/coach/judging.hpp"
#include "games/tangle/coach/odds.hpp"
#include "games/tangle/notebook.hpp"
#include "games/tangle/rules/chains.hpp"
#include "games/tangle/rules/turn.hpp"
#include "games/tangle/tangle.hpp"

namespace inquest::tangle {
namespace {

using MaybeAction = std::optional<Action>;

// Each action's first event tells all of it.
MaybeAction action_behind(const Event& event) {
    return match(
        event, [](const Rotated& told) -> MaybeAction { return Rotate{told.spot, told.facing}; },
        [](const Flipped& told) -> MaybeAction { return Flip{told.spot}; },
        [](const Added& told) -> MaybeAction { return Add{told.spot}; },
        [](const Stopped&) -> MaybeAction { return Trace{}; },
        [](const Followed& told) -> MaybeAction { return Follow{told.route}; },
        [](const Fled& told) -> MaybeAction { return Swap{told.to}; },
        [](const Guessed& told) -> MaybeAction { return told.guess; },
        [](const Called& told) -> MaybeAction { return Call{told.target}; },
        [](const Replaced& told) -> MaybeAction { return Replace{told.spots}; },
        [](const Planted& told) -> MaybeAction { return Plant{told.spot}; },
        [](const auto&) -> MaybeAction { return std::nullopt; });
}

bool hit(const Event& attempt) {
    return is<Guessed>(attempt) ? std::get<Guessed>(attempt).hit : std::get<Called>(attempt).hit;
}

void picture(ReviewedTurn& turn, const State& state) {
    turn.web = layout_of(state.table);
    turn.chains = chains_of(state.table);
    turn.suspects.assign(state.suspects.begin(), state.suspects.begin() + state.table.seats);
}

void take_stock(ReviewedTurn& turn, const State& state) {
    for (Seat viewer = 0; viewer < state.table.seats; ++viewer) {
        turn.points.push_back(state.table.players[viewer].points);
        const BySeat notebook = notebook_of(state, viewer);
        std::vector<int>& sizes = turn.candidates.emplace_back();
        for (Seat seat = 0; seat < state.table.seats; ++seat) sizes.push_back(notebook[seat].size());
    }
}

}  // namespace

Refusable<Review> Tangle::review(const State& last, const Events<Event>& events) {
    State state = begin(last.scene, *last.deal);
    State at_start = state;
    Review review{{ReviewedTurn{}}};
    picture(review.turns.back(), state);

    // The game is played again, each action when its first event comes up.
    std::size_t replayed = opening(state).size();
    for (std::size_t at = 0; at < events.size(); ++at) {
        const Event& event = events[at].event;
        if (const auto* began = std::get_if<TurnBegan>(&event)) {
            take_stock(review.turns.back(), state);
            review.turns.push_back({began->seat});
            at_start = state;
        }
        ReviewedTurn& turn = review.turns.back();
        turn.events.push_back(event);
        if (is<Stopped>(event)) picture(turn, state);
        if (at < replayed) continue;

        const Action action = action_behind(event).value();
        if (is<Guessing>(state.table.phase)) {
            picture(turn, state);
            turn.chance = chance_of(action, knowledge_of(state, *turn.seat));
            turn.remarks = judge(action, hit(event), at_start, state);
        }
        const auto told = apply(state, state.table.asked(), action);
        if (!told) return refusal_of(told);
        replayed += told->size();
    }
    take_stock(review.turns.back(), state);
    return review;
}

}  // namespace inquest::tangle
