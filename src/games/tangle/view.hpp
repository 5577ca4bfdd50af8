#pragma once

#include "games/tangle/actions.hpp"
#include "games/tangle/table.hpp"

namespace inquest::tangle {

// A legal next modification, which is sent as it is, and what would come of it.
struct Preview {
    Modification action;
    Chains chains;
    // How many cards would count as modified, and so how many rules would bind the guess.
    int modified = 0;
    // Whether the guess would be lost to an Out of Service.
    bool out_of_service = false;
    // How many cards onlookers could still take one's suspect for.
    int cover = 0;
    bool operator==(const Preview&) const = default;
};
INQUEST_DESCRIBE(Preview, (action, chains, modified, out_of_service, cover))

// Make one of these modifications, or Trace.
struct ToModify {
    std::vector<Preview> previews;
    bool may_trace = false;
    // The Buddy that a modification is owed beside. The previews then hold no others.
    std::optional<Spot> buddy;
    bool operator==(const ToModify&) const = default;
};
INQUEST_DESCRIBE(ToModify, (previews, may_trace, buddy))

// Follow one of a chain's routes, past a Multiarrow or a Taxi.
struct ToFollow {
    int chain = 0;
    std::vector<Route> routes;
    bool operator==(const ToFollow&) const = default;
};
INQUEST_DESCRIBE(ToFollow, (chain, routes))

struct Escape {
    Spot spot;
    // The three chains after this swap.
    std::vector<Route> routes;
    bool operator==(const Escape&) const = default;
};
INQUEST_DESCRIBE(Escape, (spot, routes))

// Swap the Flee at `spot` with one of its neighbours.
struct ToSwap {
    Spot spot;
    std::vector<Escape> escapes;
    bool operator==(const ToSwap&) const = default;
};
INQUEST_DESCRIBE(ToSwap, (spot, escapes))

// A legal choice of chains to follow, and every character that may then be named.
struct Approach {
    std::vector<int> follow;
    std::vector<Card> cards;
    bool operator==(const Approach&) const = default;
};
INQUEST_DESCRIBE(Approach, (follow, cards))

// Guess by one of the approaches, or Call. An Obsession that is due leaves no approaches.
struct ToGuess {
    std::vector<Approach> approaches;
    // The rivals who may be told "You have no suspect".
    std::vector<Seat> may_call;
    // Strict Research: the guess needs a `target`.
    bool needs_target = false;
    // Wide Sweep: `also` may be another of the approach's cards that differs in one value.
    bool may_sweep = false;
    // Headquarters was rotated: `ask` picks the one followed chain that is answered.
    bool one_answer = false;
    bool last_chance = false;
    // The free guess of a Payback, with one approach that follows nothing.
    bool payback = false;
    bool operator==(const ToGuess&) const = default;
};
INQUEST_DESCRIBE(ToGuess, (approaches, may_call, needs_target, may_sweep, one_answer, last_chance, payback))

// Replace `count` of these cards with face-up ones from the reserve.
struct ToReplace {
    int count = 1;
    std::vector<Spot> spots;
    bool operator==(const ToReplace&) const = default;
};
INQUEST_DESCRIBE(ToReplace, (count, spots))

// Plant a Wallflower in one of these gaps.
struct ToPlant {
    Card card = 0;
    std::vector<Spot> spots;
    bool operator==(const ToPlant&) const = default;
};
INQUEST_DESCRIBE(ToPlant, (card, spots))

using Question = std::variant<ToModify, ToFollow, ToSwap, ToGuess, ToReplace, ToPlant>;

// A card of the web. One that lies face down has no number and no facing.
struct Tile {
    Spot spot;
    std::optional<Card> card;
    std::optional<Facing> facing;
    // In this turn.
    bool modified = false;
};
INQUEST_DESCRIBE(Tile, (spot, card, facing, modified))

struct Layout {
    Headquarters headquarters = Headquarters::precinct;
    Facing facing = Facing::up;
    // Row by row, without headquarters. Cards may be added one ring beyond those that were dealt.
    std::vector<Tile> tiles;
};
INQUEST_DESCRIBE(Layout, (headquarters, facing, tiles))

struct View {
    Viewer seat;
    std::optional<Card> suspect;
    std::vector<Player> players;
    Layout web;
    // As they run now; or, once traced, as they were settled for this turn's guess.
    Chains chains;
    // For each rival, exactly the cards that their suspect can still be, on all that this viewer has seen.
    // For one's own seat, the cards that an onlooker could take it for.
    std::vector<std::vector<Card>> notebook;
    // How many cards are left in each pile.
    int deck = 0;
    int reserve = 0;
    bool last_round = false;
    Turn turn;
    Phase phase;
    std::optional<Question> question;
    // Everyone's, once the game is over.
    std::optional<std::vector<Card>> suspects;
};
INQUEST_DESCRIBE(View, (seat, suspect, players, web, chains, notebook, deck, reserve, last_round, turn, phase,
                        question, suspects))

}  // namespace inquest::tangle
