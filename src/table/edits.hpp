#pragma once

// What each request does to a room. These functions touch no disk and no socket, and their draft is
// thrown away if they refuse.

#include "content/library_loader.hpp"
#include "table/requests.hpp"
#include "table/room_state.hpp"

namespace inquest::table {

struct Sender {
    Device device;
    // A digest that is the same whenever this device resends this request, and for no other.
    std::string request;
    content::LibraryLoader& loader;
    // The host has been gone long enough for a player to take over.
    bool host_away = false;
    Online online = std::make_shared<std::set<Device>>();
};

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

// Drafts a new room under the given code.
Refusable<Draft> found_room(const NewRoom& order, std::string code, content::LibraryLoader& loader);

// For a device that has opened a link from the server's owner.
Refusable<> grant_hosting(Draft& draft, const Device& device);

// A move by a person or a bot, with the scores if it ends the game.
Refusable<> make_move(Draft& draft, Games games, const Act& act, const std::string& request);

// Shared by the edits.

Refusable<Device> device_of(const std::string& key);
Refusable<std::string> tidy_name(const std::string& name);
Refusable<> check_host(const Room& room, const Sender& sender);
// Turns a watcher into a member who waits for a seat.
Refusable<> let_in(Room& room, MemberId watcher);
// Puts a member on another device, in place of any watcher there.
void move_member(Draft& draft, Room& room, MemberId id, const Device& device);
void make_host(Draft& draft, Room& room, MemberId id);
Refusable<> check_table(const RoomState& state, const std::string& id);
Refusable<> check_own_seat(const RoomState& state, const Sender& sender, const std::string& table, Seat seat);
Refusable<const Game*> game_of(const Room& room, const Sender& sender);

// If the named work is part of a story, adds the room's table to that campaign and gives what it starts with.
Refusable<std::optional<Json>> open_chapter(Room& room, const RoomState& state,
                                            const content::Library& library, const WorkName& name);
Refusable<> close_chapter(Draft& draft, Room& room, const Result& result);

}  // namespace inquest::table
