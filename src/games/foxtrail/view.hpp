#pragma once

#include "games/foxtrail/state.hpp"

namespace inquest::foxtrail {

// Declare one of these goals, or accuse. A suspect who was missed earlier may be cleared first.
struct ToChoose {
    std::vector<Goal> goals;
    bool operator==(const ToChoose&) const = default;
};
INQUEST_DESCRIBE(ToChoose, (goals))

struct ToRoll {
    bool operator==(const ToRoll&) const = default;
};
INQUEST_DESCRIBE(ToRoll, ())

// The best stop on the way to an unsearched site, and the steps that would remain.
struct Approach {
    Site site = 0;
    Square stop;
    int remaining = 0;
    bool operator==(const Approach&) const = default;
};
INQUEST_DESCRIBE(Approach, (site, stop, remaining))

struct ToWalk {
    std::vector<Square> reach;
    std::vector<Approach> approaches;
    bool operator==(const ToWalk&) const = default;
};
INQUEST_DESCRIBE(ToWalk, (reach, approaches))

struct ToDecode {
    bool operator==(const ToDecode&) const = default;
};
INQUEST_DESCRIBE(ToDecode, ())

struct ToReveal {
    bool operator==(const ToReveal&) const = default;
};
INQUEST_DESCRIBE(ToReveal, ())

// Clear suspects, then end the turn.
struct ToCheck {
    bool operator==(const ToCheck&) const = default;
};
INQUEST_DESCRIBE(ToCheck, ())

using Question = std::variant<ToChoose, ToRoll, ToWalk, ToDecode, ToReveal, ToCheck>;

struct CardView {
    Standing standing = Standing::hidden;
    // Absent while it is hidden, until the game is over.
    std::optional<Suspect> suspect;
};
INQUEST_DESCRIBE(CardView, (standing, suspect))

struct Marker {
    Site site = 0;
    Thing thing = Thing::hat;
    // Absent until it is decoded, and in memory mode until the game is over.
    std::optional<bool> worn;
};
INQUEST_DESCRIBE(Marker, (site, thing, worn))

// The team has no secrets from each other, so only the question differs between seats.
struct View {
    std::vector<CardView> cards;
    std::vector<Marker> markers;
    std::vector<Square> pawns;
    int fox = 0;
    Seat active = 0;
    int turn = 0;
    Phase phase;
    std::optional<Question> question;
    // With help on, exactly the suspects who may and must be cleared.
    std::optional<std::vector<Alibi>> to_clear;
};
INQUEST_DESCRIBE(View, (cards, markers, pawns, fox, active, turn, phase, question, to_clear))

}  // namespace inquest::foxtrail
