#pragma once

#include <memory>

#include "games/tangle/table.hpp"

namespace inquest::tangle {

// All of a game's chance.
struct Deal {
    int seats = 0;
    Headquarters headquarters = Headquarters::precinct;
    Facing facing = Facing::up;
    // The web row by row, then the suspect deck from the top, then the reserve from the top.
    std::vector<Card> order;
    // By card: how it lies when it comes into the web.
    std::vector<Facing> facings;
};

using BySeat = std::array<Cards, most_players>;

// What can be deduced about the suspects that are held now.
struct Evidence {
    // Cards that everyone has seen in the web or captured.
    Cards seen;
    // By holder: the cards that fit all that they did and all that was guessed at them.
    BySeat in_public;
    // By asker, then by holder: the cards that fit the answers given.
    std::array<BySeat, most_players> answered;
};

struct State {
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Deal> deal;
    Table table;
    // The face of each card that lies face down.
    Web beneath;
    std::array<Card, most_players> suspects{};
    Evidence evidence;
    // The Flees that have had their swap this turn, and the spots where a chain's end was settled by one.
    Cards fled;
    Spots fled_from;
    std::optional<Card> guessed;
    // What players still have to do before the turn ends, in order.
    std::vector<Phase> owed;
};

}  // namespace inquest::tangle
