#pragma once

// Everything that a browser may send. docs/developers/protocol.md describes each.

#include <variant>

#include "room/notes/team_notes.hpp"
#include "room/room.hpp"

namespace inquest::room {

// Always first. With no key, the connection only watches.
struct Enter {
    std::string room;
    std::optional<std::string> key;
};
INQUEST_DESCRIBE(Enter, (room, key))

struct Ping {};
INQUEST_DESCRIBE(Ping, ())

// People.

struct Join {
    std::string name;
    std::string avatar;
    std::optional<Json> pick;
};
INQUEST_DESCRIBE(Join, (name, avatar, pick))

// Makes a watcher a member. With `as`, the watcher is that member come back on another device.
struct Admit {
    MemberId member = 0;
    std::optional<MemberId> as;
};
INQUEST_DESCRIBE(Admit, (member, as))

struct Rename {
    MemberId member = 0;
    std::string name;
    std::string avatar;
};
INQUEST_DESCRIBE(Rename, (member, name, avatar))

struct Remove {
    MemberId member = 0;
};
INQUEST_DESCRIBE(Remove, (member))

struct PassHosting {
    MemberId member = 0;
};
INQUEST_DESCRIBE(PassHosting, (member))

struct OfferMove {
    MemberId member = 0;
};
INQUEST_DESCRIBE(OfferMove, (member))

struct ClaimMove {
    std::string pass;
};
INQUEST_DESCRIBE(ClaimMove, (pass))

struct Say {
    MemberId member = 0;
    std::string text;
};
INQUEST_DESCRIBE(Say, (member, text))

// Seats.

// With no seat, the person gets up and watches.
struct Sit {
    MemberId member = 0;
    std::optional<Seat> seat;
};
INQUEST_DESCRIBE(Sit, (member, seat))

struct HandSeat {
    Seat seat = 0;
    bool to_bot = false;
};
INQUEST_DESCRIBE(HandSeat, (seat, to_bot))

struct SetBot {
    Seat seat = 0;
    BotPlayer bot;
};
INQUEST_DESCRIBE(SetBot, (seat, bot))

struct SetPick {
    Seat seat = 0;
    Json pick;
};
INQUEST_DESCRIBE(SetPick, (seat, pick))

struct AddSeat {};
INQUEST_DESCRIBE(AddSeat, ())

struct RemoveSeat {
    Seat seat = 0;
};
INQUEST_DESCRIBE(RemoveSeat, (seat))

struct SetPace {
    Pace pace = Pace::relaxed;
};
INQUEST_DESCRIBE(SetPace, (pace))

// Tables.

// With no options, a game is set up as it last was in this room.
struct Configure {
    std::string game;
    std::optional<Json> options;
};
INQUEST_DESCRIBE(Configure, (game, options))

// From the lobby, or as a rematch.
struct Start {};
INQUEST_DESCRIBE(Start, ())

// Back to the lobby, whether or not the game is over.
struct CloseTable {};
INQUEST_DESCRIBE(CloseTable, ())

struct Act {
    std::string table;
    Seat seat = 0;
    int prompt = 0;
    Json action;
    // Team notes that the move was made from, as its maker saw them. It is refused if any has changed.
    std::optional<std::vector<TeamNote>> seen;
};
INQUEST_DESCRIBE(Act, (table, seat, prompt, action, seen))

// `base` is the version that the writer edited, or {} if there was none. With it, the write is merged with
// any made since. Without it, the write replaces the note.
struct WriteNote {
    std::string table;
    Seat seat = 0;
    std::string item;
    Json value;
    std::optional<Json> base;
};
INQUEST_DESCRIBE(WriteNote, (table, seat, item, value, base))

// A value of null deletes the item. `base` is as in WriteNote.
struct WriteTeamNote {
    std::string table;
    std::string item;
    Json value;
    std::optional<Json> base;
};
INQUEST_DESCRIBE(WriteTeamNote, (table, item, value, base))

struct AskHint {
    Seat seat = 0;
};
INQUEST_DESCRIBE(AskHint, (seat))

struct AskReview {};
INQUEST_DESCRIBE(AskReview, ())

// Campaigns.

struct NameCampaign {
    std::string campaign;
    std::string name;
};
INQUEST_DESCRIBE(NameCampaign, (campaign, name))

// Goes back to an earlier branch.
struct CarryOnFrom {
    std::string campaign;
    int chapter = 0;
};
INQUEST_DESCRIBE(CarryOnFrom, (campaign, chapter))

using Request =
    std::variant<Enter, Ping, Join, Admit, Rename, Remove, PassHosting, OfferMove, ClaimMove, Say, Sit,
                 HandSeat, SetBot, SetPick, AddSeat, RemoveSeat, SetPace, Configure, Start, CloseTable, Act,
                 WriteNote, WriteTeamNote, AskHint, AskReview, NameCampaign, CarryOnFrom>;

// The id comes back in the reply. A request that is resent with its id counts once.
struct ClientMessage {
    std::string id;
    Request request;
};
INQUEST_DESCRIBE(ClientMessage, (id, request))

// Sent over HTTP. The sender takes the first seat, and `bots` fill the others.
struct NewRoom {
    std::string key;
    Join host;
    std::string game;
    std::optional<Json> options;
    std::optional<std::vector<BotPlayer>> bots;
    std::optional<Pace> pace;
    std::optional<bool> start;
};
INQUEST_DESCRIBE(NewRoom, (key, host, game, options, bots, pace, start))

}  // namespace inquest::room
