#include "games/tangle/knowledge.hpp"

#include "core/variant.hpp"
#include "games/tangle/notebook.hpp"

namespace inquest::tangle {
namespace {

int routes_settled(const Phase& phase) {
    if (const auto* following = std::get_if<Following>(&phase)) return following->chain;
    return is<Fleeing>(phase) || is<Guessing>(phase) ? chain_count : 0;
}

}  // namespace

Knowledge knowledge_of(const State& state, Seat seat) {
    return {state.table, seat, state.suspects[seat], notebook_of(state, seat)};
}

Knowledge knowledge_of(const Scene& scene, const View& view) {
    Knowledge knowledge{.table = {.scene = &scene,
                                  .headquarters = view.web.headquarters,
                                  .seats = static_cast<int>(view.players.size()),
                                  .deck = view.deck,
                                  .reserve = view.reserve,
                                  .last_round = view.last_round,
                                  .turn = view.turn,
                                  .phase = view.phase},
                        .seat = *view.seat,
                        .suspect = *view.suspect};
    Table& table = knowledge.table;
    table.web[centre].shows = Cell::Shows::headquarters;
    table.web[centre].face(view.web.facing);
    for (const Tile& tile : view.web.tiles) {
        table.web[tile.spot] = tile.card ? Cell::face_up(*tile.card, *tile.facing) : Cell{Cell::Shows::back};
        table.web[tile.spot].modified = tile.modified;
    }
    for (Seat seat = 0; seat < table.seats; ++seat) {
        table.players[seat] = view.players[seat];
        knowledge.notebook[seat] = Cards(view.notebook[seat]);
    }
    for (int chain = 0; chain < routes_settled(view.phase); ++chain)
        table.routes.push_back(view.chains[chain].routes.front());
    return knowledge;
}

Layout layout_of(const Table& table) {
    Layout layout{table.headquarters, table.web.at(centre).facing()};
    for (const Spot spot : Web::spots) {
        const Cell cell = table.web.at(spot);
        if (cell.is_face_up()) {
            layout.tiles.push_back({spot, cell.card, cell.facing(), cell.modified});
        } else if (cell.is_card()) {
            layout.tiles.push_back({.spot = spot, .modified = cell.modified});
        }
    }
    return layout;
}

}  // namespace inquest::tangle
