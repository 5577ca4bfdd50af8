#pragma once

// Carrying out actions that are known to be legal.

#include "core/events.hpp"
#include "games/tangle/events.hpp"
#include "games/tangle/state.hpp"

namespace inquest::tangle {

// A state that is being changed, and what there is to tell of it.
struct Play {
    State& state;
    Table& table = state.table;
    Events<Event> events;

    void tell(Event event, Audience audience = Audience::everyone()) {
        events.push_back({std::move(event), audience});
    }
};

State begin(std::shared_ptr<const Scene> scene, Deal deal);

Card draw_from_deck(State& state);
Card draw_from_reserve(State& state);
void give_suspect(State& state, Seat seat, Card card);
void lay_face_up(State& state, Spot spot, Card card);

void take(Play& play, const Rotate& rotate);
void take(Play& play, const Flip& flip);
void take(Play& play, const Add& add);
void take(Play& play, const Trace& trace);
void take(Play& play, const Follow& follow);
void take(Play& play, const Swap& swap);
void take(Play& play, const Guess& guess);
void take(Play& play, const Call& call);
void take(Play& play, const Replace& replace);
void take(Play& play, const Plant& plant);

// After a guess, or in place of one.
void wind_up(Play& play);
// Asks for the next thing that is owed, or else ends the turn.
void carry_on(Play& play);
void end_game(Play& play);

}  // namespace inquest::tangle
