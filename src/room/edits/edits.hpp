#pragma once

// What each request does to a room. The files beside this one define them, by subject.

#include "room/changes.hpp"

namespace inquest::room {

Refusable<> edit(Draft& draft, const Sender& sender, const Join& join);
Refusable<> edit(Draft& draft, const Sender& sender, const Admit& admit);
Refusable<> edit(Draft& draft, const Sender& sender, const Rename& rename);
Refusable<> edit(Draft& draft, const Sender& sender, const Remove& remove);
Refusable<> edit(Draft& draft, const Sender& sender, const PassHosting& pass);
Refusable<> edit(Draft& draft, const Sender& sender, const OfferMove& offer);
Refusable<> edit(Draft& draft, const Sender& sender, const ClaimMove& claim);
Refusable<> edit(Draft& draft, const Sender& sender, const Say& say);

Refusable<> edit(Draft& draft, const Sender& sender, const Sit& sit);
Refusable<> edit(Draft& draft, const Sender& sender, const HandSeat& hand);
Refusable<> edit(Draft& draft, const Sender& sender, const SetBot& set);
Refusable<> edit(Draft& draft, const Sender& sender, const SetPick& set);
Refusable<> edit(Draft& draft, const Sender& sender, const AddSeat& add);
Refusable<> edit(Draft& draft, const Sender& sender, const RemoveSeat& remove);
Refusable<> edit(Draft& draft, const Sender& sender, const SetPace& set);
Refusable<> edit(Draft& draft, const Sender& sender, const Configure& configure);

Refusable<> edit(Draft& draft, const Sender& sender, const Start& start);
Refusable<> edit(Draft& draft, const Sender& sender, const CloseTable& close);
Refusable<> edit(Draft& draft, const Sender& sender, const Act& act);
Refusable<> edit(Draft& draft, const Sender& sender, const WriteNote& note);
Refusable<> edit(Draft& draft, const Sender& sender, const WriteTeamNote& note);

Refusable<> edit(Draft& draft, const Sender& sender, const NameCampaign& naming);
Refusable<> edit(Draft& draft, const Sender& sender, const CarryOnFrom& from);

// Shared by the edits.

Refusable<> check_host(const Room& room, const Sender& sender);
// Turns a watcher into a member who waits for a seat.
Refusable<> let_in(Room& room, MemberId watcher);
// Puts a member on another device, in place of any watcher there.
void move_member(Draft& draft, Room& room, MemberId id, const Device& device);
void make_host(Draft& draft, Room& room, MemberId id);
Refusable<> check_table(const RoomState& state, const std::string& id);
Refusable<> check_own_seat(const RoomState& state, const Sender& sender, const std::string& table, Seat seat);
Refusable<> check_unchanged(const RoomState& state, const std::vector<TeamNote>& seen);
Refusable<const Game*> game_of(const Room& room, const Sender& sender);

// If the named work is part of a story, adds the room's table to that campaign and gives what it starts with.
Refusable<std::optional<Json>> open_chapter(Room& room, const RoomState& state,
                                            const content::Library& library, const WorkName& name);
Refusable<> close_chapter(Draft& draft, Room& room, const Result& result);

}  // namespace inquest::room
