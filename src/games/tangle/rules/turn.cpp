#include "games/tangle/rules/turn.hpp"

#include <algorithm>

#include "core/variant.hpp"
#include "games/tangle/rules/allowed.hpp"
#include "games/tangle/tangle.hpp"

namespace inquest::tangle {
namespace {

// An impossible obligation lapses.
bool is_possible(const Phase& duty, const Table& table) {
    if (const auto* replacing = std::get_if<Replacing>(&duty)) return table.reserve >= replacing->count;
    return !is<Planting>(duty) || !free_spots(table).empty();
}

void begin_next_turn(Play& play) {
    auto& [state, table, events] = play;
    table.turn = {.number = table.turn.number + 1,
                  .active = (table.turn.active + 1) % table.seats,
                  .previous_guess = std::exchange(state.guessed, std::nullopt),
                  .cold = table.turn.cold + 1};
    table.phase = Modifying{};
    for (const Spot spot : Web::spots) table.web[spot].modified = false;
    state.fled = {};
    state.fled_from = {};
    play.tell(TurnBegan{table.turn.active, table.turn.number});
    if (table.turn.active == 0 && table.turn.number + table.seats > table.scene->turn_limit) {
        table.last_round = true;
        play.tell(LastRound{true});
    }
}

}  // namespace

void wind_up(Play& play) {
    const Turn& turn = play.table.turn;
    if (turn.cold > 0 && turn.cold % cold_trail == 0)
        play.state.owed.emplace_back(Replacing{turn.active, 1, true});
    carry_on(play);
}

void carry_on(Play& play) {
    auto& [state, table, events] = play;
    table.routes.clear();
    while (!state.owed.empty()) {
        table.phase = state.owed.front();
        state.owed.erase(state.owed.begin());
        if (is_possible(table.phase, table)) return;
    }
    if (table.last_round && table.turn.active == table.seats - 1) return end_game(play);
    begin_next_turn(play);
}

void end_game(Play& play) {
    Table& table = play.table;
    const auto rank = [](const Player& player) { return std::pair(player.points, -player.lost); };
    const Player best = std::ranges::max(std::span(table.players).first(table.seats), {}, rank);
    std::vector<Seat> winners;
    for (Seat seat = 0; seat < table.seats; ++seat) {
        if (rank(table.players[seat]) == rank(best)) winners.push_back(seat);
    }
    table.routes.clear();
    table.phase = Over{winners};
    play.tell(Ended{winners});
}

Outcome<Event> Tangle::apply(State& state, Seat seat, const Action& action) {
    if (seat != state.table.asked()) return refuse("It is not your turn.");
    if (const Objection objection = objection_to(action, state.table, state.suspects[seat]))
        return refuse("{}", *objection);
    // Whatever a player does shows that their suspect allows it.
    Cards& could_hold = state.evidence.in_public[seat];
    could_hold = who_could(action, state.table, could_hold - state.evidence.seen);

    Play play{state};
    std::visit([&](const auto& held) { take(play, held); }, action);
    return std::move(play.events);
}

std::optional<Result> Tangle::result(const State& state) {
    const auto* over = std::get_if<Over>(&state.table.phase);
    if (over == nullptr) return std::nullopt;
    return Result{.winners = over->winners, .turns = state.table.turn.number};
}

}  // namespace inquest::tangle
