#include "core/wording.hpp"
#include "games/tangle/deck.hpp"
#include "games/tangle/rules/turn.hpp"
#include "games/tangle/tangle.hpp"

namespace inquest::tangle {
namespace {

Headquarters headquarters_for(const Options& options, Rng& rng) {
    if (options.headquarters) return *options.headquarters;
    return options.level == 1 ? Headquarters::precinct : rng.pick(dealt_headquarters);
}

int web_size(int seats) {
    const int side = 2 * radius_for(seats) + 1;
    return side * side - 1;
}

}  // namespace

Refusable<Scene> Tangle::load(std::span<const Work> /*works*/, const Options& options) {
    if (auto known = check_range("The level", options.level, 1, level_count); !known)
        return refusal_of(known);
    if (!options.short_game) return Scene{options, deck_for(options.level), glossary()};
    if (options.level != 1) return refuse("A short game is played at level 1.");
    return Scene{options,           deck_for(1),     glossary(), short_game_turn_limit,
                 short_game_points, Trait::accessory};
}

Refusable<State> Tangle::start(const Setup<Tangle>& setup) {
    Rng rng(setup.seed.branch("deal"));
    Deal deal{static_cast<int>(setup.players.size()), headquarters_for(setup.content->options, rng),
              rng.pick(facings), setup.content->all().list()};
    rng.shuffle(deal.order);
    while (deal.facings.size() < deal.order.size()) deal.facings.push_back(rng.pick(facings));
    return begin(setup.content, std::move(deal));
}

State begin(std::shared_ptr<const Scene> scene, Deal deal) {
    State state{std::move(scene), std::make_shared<const Deal>(std::move(deal))};
    const Deal& dealt = *state.deal;
    Table& table = state.table;
    table.scene = state.scene.get();
    table.headquarters = dealt.headquarters;
    table.seats = dealt.seats;
    table.deck = suspects_for(state.scene->options.level, dealt.seats);
    table.reserve = static_cast<int>(dealt.order.size()) - web_size(dealt.seats) - table.deck;

    table.web[centre].shows = Cell::Shows::headquarters;
    table.web[centre].face(dealt.facing);
    for (int next = 0; const Spot spot : Web::spots) {
        if (spot == centre || !Web::within(spot, radius_for(dealt.seats))) continue;
        const Card card = dealt.order[next++];
        if (spot.x == 0 || spot.y == 0) {
            lay_face_up(state, spot, card);
        } else {
            table.web[spot].shows = Cell::Shows::back;
            state.beneath[spot] = Cell::face_up(card, dealt.facings[card]);
        }
    }
    for (Seat seat = 0; seat < dealt.seats; ++seat) give_suspect(state, seat, draw_from_deck(state));
    return state;
}

Events<Event> Tangle::opening(const State& state) {
    Events<Event> events;
    for (Seat seat = 0; seat < state.table.seats; ++seat)
        events.push_back({Drew{seat, state.suspects[seat]}, Audience::only({seat})});
    events.push_back({TurnBegan{state.table.turn.active, state.table.turn.number}});
    return events;
}

Card draw_from_deck(State& state) {
    const int seats = state.table.seats;
    const int end = web_size(seats) + suspects_for(state.scene->options.level, seats);
    return state.deal->order[end - state.table.deck--];
}

Card draw_from_reserve(State& state) {
    return state.deal->order[state.deal->order.size() - state.table.reserve--];
}

void give_suspect(State& state, Seat seat, Card card) {
    state.suspects[seat] = card;
    state.table.players[seat].turns_without_call = 0;
    state.evidence.in_public[seat] = state.scene->as_tipped_off(card);
    for (BySeat& answered : state.evidence.answered) answered[seat] = state.scene->all();
}

void lay_face_up(State& state, Spot spot, Card card) {
    state.table.web[spot] = Cell::face_up(card, state.deal->facings[card]);
    state.evidence.seen.add(card);
}

}  // namespace inquest::tangle
