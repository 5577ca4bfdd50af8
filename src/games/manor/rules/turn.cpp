#include "games/manor/rules/turn.hpp"

#include "core/variant.hpp"
#include "core/wording.hpp"
#include "games/manor/manor.hpp"

namespace inquest::manor {

Events<Event> end_turn(State& state, Events<Event> events) {
    state.mover().pulled = false;
    do {
        state.active = state.after(state.active);
    } while (state.mover().accused_wrongly);
    state.phase = TurnStart{};
    events.push_back({TurnBegan{state.active, ++state.turn}});
    return events;
}

tl::unexpected<Refusal> not_now(const State& state, std::string_view attempt) {
    const char* const instead = match(
        state.phase,
        [&](TurnStart) { return state.scene->board ? "Roll the dice, or accuse." : "Guess, or accuse."; },
        [](const Moving&) { return "Move your piece."; },
        [](const MayGuess&) { return "Guess, or end your turn."; },
        [](const Showing&) { return "Answer the guess."; },
        [](MayAccuse) { return "Accuse, or end your turn."; },
        [](const Over&) { return "The game is over."; });
    return cannot_now(attempt, instead);
}

Outcome<Event> play(State& state, const EndTurn& /*end*/) {
    if (!is<MayGuess>(state.phase) && !is<MayAccuse>(state.phase)) return not_now(state, "end your turn");
    return end_turn(state, {});
}

// The table lets a seat act only when it has a question, so the phase says who is acting.
Outcome<Event> Manor::apply(State& state, Seat /*seat*/, const Action& action) {
    return std::visit([&](const auto& chosen) { return play(state, chosen); }, action);
}

std::optional<Result> Manor::result(const State& state) {
    const auto* over = std::get_if<Over>(&state.phase);
    if (over == nullptr) return std::nullopt;
    Result result{.turns = state.turn};
    if (over->winner) result.winners.push_back(*over->winner);
    for (Seat seat = 0; seat < state.seats(); ++seat) {
        if (state.players[seat].accused_wrongly) result.wrong_accusers.push_back(seat);
    }
    return result;
}

}  // namespace inquest::manor
