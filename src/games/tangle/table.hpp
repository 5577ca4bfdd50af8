#pragma once

// All that lies open on the table. What is allowed, and every preview, follows from this and one's suspect.

#include <variant>

#include "core/seat.hpp"
#include "games/tangle/route.hpp"

namespace inquest::tangle {

struct Modifying {
    // A Buddy that was just modified.
    std::optional<Spot> buddy;
};
INQUEST_DESCRIBE(Modifying, (buddy))

// The active player chooses among a chain's routes.
struct Following {
    int chain = 0;
};
INQUEST_DESCRIBE(Following, (chain))

// The active player chooses where the Flee at the end of a chain goes.
struct Fleeing {
    Spot spot;
};
INQUEST_DESCRIBE(Fleeing, (spot))

struct Guessing {};
INQUEST_DESCRIBE(Guessing, ())

// A victim replaces one card of the web, or three for a Pyromaniac; or the active player does, on a cold
// trail.
struct Replacing {
    Seat seat = 0;
    int count = 1;
    bool cold_trail = false;
};
INQUEST_DESCRIBE(Replacing, (seat, count, cold_trail))

// A victim adds their Wallflower to the web.
struct Planting {
    Seat seat = 0;
    Card card = 0;
};
INQUEST_DESCRIBE(Planting, (seat, card))

// A victim takes Payback's free guess.
struct PayingBack {
    Seat seat = 0;
};
INQUEST_DESCRIBE(PayingBack, (seat))

struct Over {
    std::vector<Seat> winners;
};
INQUEST_DESCRIBE(Over, (winners))

using Phase = std::variant<Modifying, Following, Fleeing, Guessing, Replacing, Planting, PayingBack, Over>;

struct Player {
    int points = 0;
    int lost = 0;
    // Turns in a row with this suspect and without saying "You have no suspect", for Obsession.
    int turns_without_call = 0;
};
INQUEST_DESCRIBE(Player, (points, lost, turns_without_call))

struct Turn {
    // From 1.
    int number = 1;
    Seat active = 0;
    // Headquarters counts as three.
    int modified = 0;
    bool rotated_headquarters = false;
    bool out_of_service = false;
    // What the turn before this one guessed, for Repetitive.
    std::optional<Card> previous_guess;
    // Turns in a row without a capture, this one included until it makes one.
    int cold = 1;
};
INQUEST_DESCRIBE(Turn, (number, active, modified, rotated_headquarters, out_of_service, previous_guess, cold))

struct Table {
    const Scene* scene = nullptr;
    Headquarters headquarters = Headquarters::precinct;
    Web web;
    int seats = 0;
    std::array<Player, most_players> players{};
    // How many cards are left in each pile.
    int deck = 0;
    int reserve = 0;
    bool last_round = false;
    Turn turn;
    Phase phase;
    // The routes settled so far this turn, by chain.
    std::vector<Route> routes;

    Kind kind(Card card) const { return scene->kind(card); }
    bool shows(Spot spot, Kind wanted) const {
        const Cell cell = web.at(spot);
        return cell.is_face_up() && kind(cell.card) == wanted;
    }

    // Whom the game is waiting for, unless it is over.
    Seat asked() const {
        return std::visit(
            [&](const auto& now) {
                if constexpr (requires { now.seat; }) return now.seat;
                return turn.active;
            },
            phase);
    }
};

}  // namespace inquest::tangle
