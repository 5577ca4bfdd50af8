#include "games/tangle/outlook.hpp"

#include "core/variant.hpp"

namespace inquest::tangle {
namespace {

// No card is held twice: when some players have only as many candidates as there are of them, nobody else
// holds one of those. By Hall's theorem, each candidate that remains is part of a deal that fits.
void rule_out_taken(BySeat& notebook, unsigned unknown_seats) {
    const BySeat before = notebook;
    unsigned narrow = 0;
    for (Seat seat = 0; seat < most_players; ++seat) {
        if (before[seat].size() < most_players) narrow |= unknown_seats & 1U << seat;
    }
    for (unsigned group = narrow; group != 0; group = (group - 1) & narrow) {
        Cards taken;
        for (Seat seat = 0; seat < most_players; ++seat) {
            if ((group >> seat & 1) != 0) taken |= before[seat];
        }
        if (taken.size() != std::popcount(group)) continue;
        for (Seat seat = 0; seat < most_players; ++seat) {
            if (((unknown_seats & ~group) >> seat & 1) != 0) notebook[seat] -= taken;
        }
    }
}

int routes_settled(const Phase& phase) {
    if (const auto* following = std::get_if<Following>(&phase)) return following->chain;
    return is<Fleeing>(phase) || is<Guessing>(phase) ? chain_count : 0;
}

}  // namespace

BySeat notebook_of(const State& state, Viewer viewer) {
    const Evidence& evidence = state.evidence;
    BySeat notebook;
    unsigned unknown_seats = 0;
    for (Seat seat = 0; seat < state.table.seats; ++seat) {
        notebook[seat] = evidence.in_public[seat] - evidence.seen;
        if (viewer == seat) continue;
        unknown_seats |= 1U << seat;
        if (!viewer) continue;
        notebook[seat] &= evidence.answered[*viewer][seat];
        notebook[seat].remove(state.suspects[*viewer]);
    }
    rule_out_taken(notebook, unknown_seats);
    return notebook;
}

Outlook outlook_of(const State& state, Seat seat) {
    return {state.table, seat, state.suspects[seat], notebook_of(state, seat)};
}

Outlook outlook_of(const Scene& scene, const View& view) {
    Outlook outlook{.table = {.scene = &scene,
                              .headquarters = view.web.headquarters,
                              .seats = static_cast<int>(view.players.size()),
                              .deck = view.deck,
                              .reserve = view.reserve,
                              .last_round = view.last_round,
                              .turn = view.turn,
                              .phase = view.phase},
                    .seat = *view.seat,
                    .suspect = *view.suspect};
    Table& table = outlook.table;
    table.web[centre].shows = Cell::Shows::headquarters;
    table.web[centre].face(view.web.facing);
    for (const Tile& tile : view.web.tiles) {
        table.web[tile.spot] = tile.card ? Cell::face_up(*tile.card, *tile.facing) : Cell{Cell::Shows::back};
        table.web[tile.spot].modified = tile.modified;
    }
    for (Seat seat = 0; seat < table.seats; ++seat) {
        table.players[seat] = view.players[seat];
        outlook.notebook[seat] = Cards(view.notebook[seat]);
    }
    for (int chain = 0; chain < routes_settled(view.phase); ++chain)
        table.routes.push_back(view.chains[chain].routes.front());
    return outlook;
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
