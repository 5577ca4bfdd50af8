#pragma once

// The rules, one function an action. Each checks everything before it changes anything.

#include "core/events.hpp"
#include "games/manor/actions.hpp"
#include "games/manor/state.hpp"
#include "games/manor/view.hpp"

namespace inquest::manor {

Outcome<Event> play(State& state, const Roll& roll);
Outcome<Event> play(State& state, const Walk& walk);
Outcome<Event> play(State& state, const Dash& dash);
Outcome<Event> play(State& state, const TakePassage& passage);
Outcome<Event> play(State& state, const Guess& guess);
Outcome<Event> play(State& state, const Show& show);
Outcome<Event> play(State& state, const Pass& pass);
Outcome<Event> play(State& state, const Accuse& accuse);
Outcome<Event> play(State& state, const EndTurn& end);

// Passes play to the next player who is still in, after the events so far.
Events<Event> end_turn(State& state, Events<Event> events);

// Refuses an action that does not belong to this part of the turn, and says what does.
tl::unexpected<Refusal> not_now(const State& state, std::string_view attempt);

std::optional<Room> room_for_guess_without_rolling(const Player& player);
std::optional<Room> passage_for(const State& state);
ToMove moves_for(const State& state, const Moving& moving);

}  // namespace inquest::manor
