#pragma once

// Who sits where, when nobody has said.

#include "core/game.hpp"
#include "room/room_state.hpp"

namespace inquest::room {

Chair new_chair(const Room& room, const GameInfo& game);

// Moves a person to a seat, or out of any.
void seat_member(Room& room, MemberId member, std::optional<Seat> seat);

// Between games, gives each person who is waiting a bot's seat, a new seat or else a share of someone's.
// Each new share is announced, since sharers see each other's secrets.
void seat_the_waiting(Draft& draft, Room& room, const Game& game);

// During a game a bot takes the seat. Between games it goes to whoever is waiting, or is put away if spare.
void unseat_leaver(Draft& draft, Room& room, MemberId leaver, const Game& game);

// People keep their seats where the new game has space, and the bots become its usual ones. With `as_before`,
// a game that the room has had before gets back its options, its bots and its people's picks.
void change_game(Draft& draft, Room& room, const Game& game, bool as_before);

}  // namespace inquest::room
