#pragma once

#include "core/refusal.hpp"
#include "games/casefile/state.hpp"

namespace inquest::casefile {

// A paper put against a line of testimony.
struct Attempt {
    // A place in Case::witnesses.
    int witness = 0;
    Line line;
    PageId with = 0;
};

int tries_left(const State& state, const Witness& witness);

// Whether the witness can be confronted now, whatever with.
Refusable<> can_confront(const State& state, const Witness& witness);

// The line, its speaker and the paper that an action names, or why the team cannot try them.
Refusable<Attempt> find_attempt(const State& state, const Confront& confront);

// Null for a miss.
const Confrontation* confrontation_hit(const State& state, const Attempt& attempt);

// An action that would open it, from a line and a paper that the team has read. It knows the case's secrets,
// so it is for searches and walkthroughs.
std::optional<Confront> way_to_open(const State& state, const Confrontation& confrontation);

// The reverse, for an action that `way_to_open` gave.
const Confrontation& confrontation_of(const Case& file, const Confront& way);

Refusable<Action> action_for(const State& state, const Walkthrough::Step& step);

}  // namespace inquest::casefile
