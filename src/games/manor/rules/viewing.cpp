#include "core/variant.hpp"
#include "games/manor/manor.hpp"
#include "games/manor/rules/turn.hpp"

namespace inquest::manor {

std::optional<Question> Manor::question(const State& state, Seat seat) {
    using Asked = std::optional<Question>;
    const auto* showing = std::get_if<Showing>(&state.phase);
    if (seat != (showing != nullptr ? showing->asked : state.active)) return std::nullopt;
    const Player& player = state.players[seat];
    return match(
        state.phase,
        [&](TurnStart) -> Asked {
            if (!state.scene->board) return ToGuess{};
            return ToBegin{room_for_guess_without_rolling(player), passage_for(state)};
        },
        [&](const Moving& moving) -> Asked { return moves_for(state, moving); },
        [](const MayGuess& entered) -> Asked { return ToGuess{entered.room}; },
        [&](const Showing& asked) -> Asked { return ToShow{(player.hand & asked.theory.cards()).list()}; },
        [](MayAccuse) -> Asked { return ToConclude{}; }, [](const Over&) -> Asked { return std::nullopt; });
}

View Manor::view(const State& state, Viewer viewer) {
    const bool over = is<Over>(state.phase);
    View view{.seat = viewer, .active = state.active, .turn = state.turn, .phase = state.phase};
    view.players.reserve(state.players.size());
    for (Seat seat = 0; seat < state.seats(); ++seat) {
        const Player& player = state.players[seat];
        PlayerView seen{player.character, player.colour, player.hand.size(), player.accused_wrongly};
        if (state.scene->board) seen.place = player.place;
        if (over || seat == viewer) seen.hand = player.hand.list();
        view.players.push_back(std::move(seen));
    }
    if (viewer) view.question = question(state, *viewer);
    if (over || (viewer && state.players[*viewer].accused_wrongly)) view.envelope = state.envelope;
    return view;
}

}  // namespace inquest::manor
