#pragma once

#include "games/tangle/rules/turn.hpp"
#include "games/tangle/tangle.hpp"
#include "suite/playthrough.hpp"

namespace inquest::tangle {

// What the rulebook lets a viewer learn in a game, other than by watching the moves.
struct Exposure {
    // Cards that were face up, captured or the viewer's own.
    Cards cards;
    // Who was captured on which move, each tip-off, and each answer that the viewer gave or got.
    std::vector<std::array<int, 3>> facts;
    std::vector<Card> suspects;
};

// Absent if a move is not legal in this deal.
inline std::optional<Exposure> expose(const suite::Record<Tangle>& record, Viewer viewer) {
    Exposure exposure;
    State state = record.first;
    const auto look = [&] {
        if (viewer) exposure.cards.add(state.suspects[*viewer]);
        for (Seat seat = 0; state.scene->tip_off && seat < state.table.seats; ++seat) {
            const Values told = values_of(state.suspects[seat]) & values_of(*state.scene->tip_off);
            exposure.facts.push_back({-1, seat, static_cast<int>(told)});
        }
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

inline Deal with_swap(Deal deal, Card one, Card other) {
    std::iter_swap(std::ranges::find(deal.order, one), std::ranges::find(deal.order, other));
    return deal;
}

}  // namespace inquest::tangle
