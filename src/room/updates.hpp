#pragma once

// Everything that a browser may be sent.

#include <variant>

#include "room/notes/team_notes.hpp"
#include "room/room.hpp"

namespace inquest::room {

struct Done {
    std::string id;
    std::optional<Json> value;
};
INQUEST_DESCRIBE(Done, (id, value))

struct Refused {
    std::string id;
    std::string reason;
};
INQUEST_DESCRIBE(Refused, (id, reason))

// A room is `unavailable` if this server has none with the code, or cannot load it.
BOOST_DEFINE_ENUM_CLASS(Dismissal, removed, unavailable, busy)

// The connection is about to close, and opening it again at once will not help.
struct Dismissed {
    std::string reason;
    Dismissal cause = Dismissal::unavailable;
};
INQUEST_DESCRIBE(Dismissed, (reason, cause))

struct Person {
    MemberId id = 0;
    std::string name;
    std::string avatar;
    bool online = false;
    // On the device that this is sent to.
    bool here = false;
    // No member has let them in yet.
    bool watcher = false;
    // For a watcher, the member who has the same name.
    std::optional<MemberId> namesake;
};
INQUEST_DESCRIBE(Person, (id, name, avatar, online, here, watcher, namesake))

struct RoomView {
    std::string code;
    std::vector<Person> people;
    MemberId host = 0;
    std::string game;
    Json options;
    std::vector<Chair> chairs;
    Pace pace = Pace::relaxed;
    std::optional<std::string> table;
    // Why the table could not be loaded.
    std::optional<std::string> fault;
    std::vector<Campaign> campaigns;
    // The device that this is sent to may take the hosting, as any member or by joining.
    bool may_host = false;
    // The studio's draft that is being tried.
    std::optional<std::string> trial_of;
};
INQUEST_DESCRIBE(RoomView, (code, people, host, game, options, chairs, pace, table, fault, campaigns,
                            may_host, trial_of))

struct TableOpened {
    std::string table;
    Json scene;
};
INQUEST_DESCRIBE(TableOpened, (table, scene))

// The seat's part in this viewer's events before number `until_event` was theirs.
struct EarlierPlayer {
    Seat seat = 0;
    std::vector<std::string> names;
    int until_event = 0;
};
INQUEST_DESCRIBE(EarlierPlayer, (seat, names, until_event))

// What one seat, or a spectator, sees now, with its events from number `first_event` on.
struct SeatView {
    Viewer seat;
    int prompt = 0;
    bool asked = false;
    bool over = false;
    Json view;
    int first_event = 0;
    Json events;
    // Why the rules allow no chat just now.
    std::optional<std::string> chat_ban;
    // Oldest first, and absent until a seat has changed hands.
    std::optional<std::vector<EarlierPlayer>> earlier_players;
};
INQUEST_DESCRIBE(SeatView, (seat, prompt, asked, over, view, first_event, events, chat_ban, earlier_players))

struct Note {
    Seat seat = 0;
    std::string item;
    Json value;
    bool operator==(const Note&) const = default;
};
INQUEST_DESCRIBE(Note, (seat, item, value))

// A line with no speaker is a notice about the room.
struct ChatLine {
    int number = 0;
    std::optional<std::string> speaker;
    std::optional<std::string> avatar;
    std::string text;
    std::string request;
};
INQUEST_DESCRIBE(ChatLine, (number, speaker, avatar, text, request))

using Update =
    std::variant<Done, Refused, Dismissed, RoomView, TableOpened, SeatView, Note, TeamNote, ChatLine>;

// One WebSocket message: updates that a browser should show together.
using ServerMessage = std::vector<Update>;

}  // namespace inquest::room
