#pragma once

// All are public but Drew and Answered.

#include "games/tangle/actions.hpp"
#include "games/tangle/route.hpp"

namespace inquest::tangle {

// A new suspect. Only its holder is told.
struct Drew {
    Seat seat = 0;
    Card card = 0;
};
INQUEST_DESCRIBE(Drew, (seat, card))

struct TurnBegan {
    Seat seat = 0;
    int turn = 0;
};
INQUEST_DESCRIBE(TurnBegan, (seat, turn))

struct Rotated {
    Seat seat = 0;
    Spot spot;
    // Absent for headquarters.
    std::optional<Card> card;
    Facing facing = Facing::up;
};
INQUEST_DESCRIBE(Rotated, (seat, spot, card, facing))

struct Flipped {
    Seat seat = 0;
    Spot spot;
    Card card = 0;
    // How it lies now.
    bool face_up = false;
};
INQUEST_DESCRIBE(Flipped, (seat, spot, card, face_up))

struct Added {
    Seat seat = 0;
    Spot spot;
    Card card = 0;
};
INQUEST_DESCRIBE(Added, (seat, spot, card))

// The modifications are over. After an Out of Service, so is the turn.
struct Stopped {
    Seat seat = 0;
    int modified = 0;
    bool out_of_service = false;
};
INQUEST_DESCRIBE(Stopped, (seat, modified, out_of_service))

struct Followed {
    Seat seat = 0;
    int chain = 0;
    int route = 0;
};
INQUEST_DESCRIBE(Followed, (seat, chain, route))

struct Fled {
    Seat seat = 0;
    Card card = 0;
    Spot from;
    Spot to;
};
INQUEST_DESCRIBE(Fled, (seat, card, from, to))

// What the three chains say in the end.
struct Traced {
    std::vector<Route> routes;
};
INQUEST_DESCRIBE(Traced, (routes))

struct Guessed {
    Seat seat = 0;
    Guess guess;
    bool payback = false;
    // Whether Captured follows.
    bool hit = false;
};
INQUEST_DESCRIBE(Guessed, (seat, guess, payback, hit))

struct Called {
    Seat seat = 0;
    Seat target = 0;
    bool payback = false;
    bool hit = false;
};
INQUEST_DESCRIBE(Called, (seat, target, payback, hit))

// Whether `seat`'s suspect fits a rule. Only they and the asker are told.
struct Answered {
    Seat seat = 0;
    Seat asker = 0;
    Rule rule;
    bool fits = false;
};
INQUEST_DESCRIBE(Answered, (seat, asker, rule, fits))

struct Captured {
    Seat seat = 0;
    Seat victim = 0;
    Card card = 0;
};
INQUEST_DESCRIBE(Captured, (seat, victim, card))

// A guess missed under Last Chance, so each of this seat's rivals scored.
struct Forfeited {
    Seat seat = 0;
};
INQUEST_DESCRIBE(Forfeited, (seat))

struct Replaced {
    Seat seat = 0;
    std::vector<Spot> spots;
    // The new card at each.
    std::vector<Card> cards;
    // Those of the old cards that lay face up. The others leave the game unseen.
    std::vector<Card> removed;
};
INQUEST_DESCRIBE(Replaced, (seat, spots, cards, removed))

struct Planted {
    Seat seat = 0;
    Spot spot;
    Card card = 0;
};
INQUEST_DESCRIBE(Planted, (seat, spot, card))

// The game ends with this round: it holds the turn limit, or else a victim found the suspect deck empty or a
// short game's points were reached.
struct LastRound {
    bool turn_limit = false;
};
INQUEST_DESCRIBE(LastRound, (turn_limit))

struct Ended {
    std::vector<Seat> winners;
};
INQUEST_DESCRIBE(Ended, (winners))

using Event = std::variant<Drew, TurnBegan, Rotated, Flipped, Added, Stopped, Followed, Fled, Traced, Guessed,
                           Called, Answered, Captured, Forfeited, Replaced, Planted, LastRound, Ended>;

}  // namespace inquest::tangle
