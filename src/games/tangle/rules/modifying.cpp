// The first half of a turn: modifying the web, and tracing it.

#include "games/tangle/rules/allowed.hpp"
#include "games/tangle/rules/turn.hpp"

namespace inquest::tangle {
namespace {

// Goes on until the player has a choice to make, at the latest the guess.
void trace_on(Play& play) {
    Table& table = play.table;
    for (int chain = static_cast<int>(table.routes.size()); chain < chain_count; ++chain) {
        std::vector<Route> routes = routes_of(table, chain);
        if (routes.size() > 1) {
            table.phase = Following{chain};
            return;
        }
        table.routes.push_back(std::move(routes.front()));
    }
    for (const Route& route : table.routes) {
        if (route.path.empty()) continue;
        const Spot end = route.path.back();
        if (!table.shows(end, Kind::flee) || play.state.fled.has(table.web.at(end).card) ||
            play.state.fled_from.has(end) || escapes_from(table, end).empty())
            continue;
        table.phase = Fleeing{end};
        return;
    }
    table.phase = Guessing{};
    play.tell(Traced{table.routes});
}

void stop_at_three(Play& play) {
    if (play.table.turn.modified == most_changes) take(play, Trace{});
}

}  // namespace

void take(Play& play, const Rotate& rotate) {
    const Cell cell = play.table.web.at(rotate.spot);
    foresee(play.table, rotate);
    play.tell(Rotated{play.table.turn.active, rotate.spot,
                      cell.is_card() ? std::optional<Card>(cell.card) : std::nullopt, rotate.facing});
    stop_at_three(play);
}

void take(Play& play, const Flip& flip) {
    const Cell before = play.table.web.at(flip.spot);
    Cell& beneath = play.state.beneath[flip.spot];
    foresee(play.table, flip);
    if (before.is_face_up()) {
        beneath = before;
    } else {
        play.table.web[flip.spot] = beneath;
        play.table.web[flip.spot].modified = true;
        play.state.evidence.seen.add(beneath.card);
    }
    play.tell(Flipped{play.table.turn.active, flip.spot, beneath.card, !before.is_face_up()});
    stop_at_three(play);
}

void take(Play& play, const Add& add) {
    const Card card = draw_from_reserve(play.state);
    foresee(play.table, add);
    lay_face_up(play.state, add.spot, card);
    play.table.web[add.spot].modified = true;
    play.tell(Added{play.table.turn.active, add.spot, card});
    take(play, Trace{});
}

void take(Play& play, const Trace& /*trace*/) {
    const Turn& turn = play.table.turn;
    play.tell(Stopped{turn.active, turn.modified, turn.out_of_service});
    if (!turn.out_of_service) return trace_on(play);
    ++play.table.players[turn.active].turns_without_call;
    wind_up(play);
}

void take(Play& play, const Follow& follow) {
    const int chain = std::get<Following>(play.table.phase).chain;
    play.table.routes.push_back(routes_of(play.table, chain)[follow.route]);
    play.tell(Followed{play.table.turn.active, chain, follow.route});
    trace_on(play);
}

void take(Play& play, const Swap& swap) {
    const Spot from = std::get<Fleeing>(play.table.phase).spot;
    const Card card = play.table.web.at(from).card;
    play.state.fled.add(card);
    play.state.fled_from.add(from);
    swap_cards(play.table, from, swap.spot);
    play.tell(Fled{play.table.turn.active, card, from, swap.spot});
    trace_on(play);
}

}  // namespace inquest::tangle
