#pragma once

// A room holds people and outlives its tables. This is the document that is stored for it.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/describe.hpp"
#include "core/seat.hpp"
#include "room/campaign.hpp"

namespace inquest::room {

using MemberId = int;

// The digest of a browser's secret key. The key itself is never stored or sent on.
using Device = std::string;

struct Member {
    MemberId id = 0;
    std::string name;
    std::string avatar;
    Device device;
    // The digest of a pass that will move this person to another device, once.
    std::optional<std::string> pass;
};
INQUEST_DESCRIBE(Member, (id, name, avatar, device, pass))

struct BotPlayer {
    std::string level;
    std::string name;
};
INQUEST_DESCRIBE(BotPlayer, (level, name))

// Every seat has a bot standing by, which plays when nobody sits there or the seat is handed to it.
struct Chair {
    std::vector<MemberId> members;
    BotPlayer bot;
    bool by_bot = true;
    Json pick;
};
INQUEST_DESCRIBE(Chair, (members, bot, by_bot, pick))

// How a game was set up when the host turned to another.
struct EarlierSetup {
    std::string game;
    Json options;
    std::vector<Chair> chairs;
};
INQUEST_DESCRIBE(EarlierSetup, (game, options, chairs))

// Those who played a seat earlier in the game on the table.
struct FormerPlayer {
    Seat seat = 0;
    std::vector<std::string> names;
    // How many events each seat had been told by the time they gave it up, and last the spectators.
    std::vector<int> events;
};
INQUEST_DESCRIBE(FormerPlayer, (seat, names, events))

// What a generated case was made of, so that the room's next ones can differ. It would spoil the case in
// play.
struct GeneratedCase {
    std::string game;
    std::vector<std::string> parts;
};
INQUEST_DESCRIBE(GeneratedCase, (game, parts))

// How long bots pause before each move.
BOOST_DEFINE_ENUM_CLASS(Pace, relaxed, brisk, instant)

struct Room {
    static constexpr int newest_format = 1;
    static constexpr bool members_may_be_left_out = true;

    int format = newest_format;
    std::string code;
    std::vector<Member> members;
    // People who came with only the code. They have no power in the room until a member lets them in.
    std::vector<Member> watchers;
    MemberId next_member = 0;
    MemberId host = 0;
    // A device that may take the hosting: the founder's, that of the last member to leave, or one that opened
    // a link from the server's owner.
    std::optional<Device> claimant;
    std::vector<Device> barred;

    std::string game;
    Json options;
    std::vector<Chair> chairs;
    std::vector<EarlierSetup> earlier_setups;
    // Those who would have a seat of their own if there were one, longest wait first.
    std::vector<MemberId> waiting;
    Pace pace = Pace::relaxed;
    // Absent while the room is in its lobby.
    std::optional<std::string> table;
    std::vector<FormerPlayer> former_players;
    // The latest table to have been played to its end, so that a list of rooms need replay none.
    std::optional<std::string> finished_table;
    std::vector<Campaign> campaigns;
    // The last few of each game, the latest last.
    std::vector<GeneratedCase> generated;
    // The studio's draft that the room was opened to try. Its table earns no scores.
    std::optional<std::string> trial_of;

    const Member* member(MemberId id) const;
    const Member* watcher(MemberId id) const;
    // The member, other than `id`, whose name reads the same.
    const Member* namesake(MemberId id, const std::string& name) const;
    std::optional<Seat> seat_of(MemberId id) const;

    bool is_on(const Device& device, MemberId id) const;
    bool has_member_on(const Device& device) const;
    bool has_member_among(const std::set<Device>& devices) const;
    bool holds(const Device& device, Seat seat) const;
    std::vector<Seat> seats_on(const Device& device) const;
    bool bars(const Device& device) const;

    // Every person and chapter that it refers to exists.
    bool is_whole() const;

    // The campaign whose latest chapter is on the table.
    const Campaign* campaign_in_play() const;
    // The team's notes belong to that campaign, or else to the table alone.
    const std::string& team_notes_key() const;
};
INQUEST_DESCRIBE(Room, (format, code, members, watchers, next_member, host, claimant, barred, game, options,
                        chairs, earlier_setups, waiting, pace, table, former_players, finished_table,
                        campaigns, generated, trial_of))

// A code as it is stored, from one typed in any case, with any spaces or dashes.
std::string tidy_code(std::string_view typed);

}  // namespace inquest::room
