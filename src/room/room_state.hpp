#pragma once

#include <set>

#include "core/game.hpp"
#include "room/updates.hpp"
#include "store/rows.hpp"

namespace inquest::room {

inline constexpr int chat_lines_kept = 100;

inline constexpr auto team_owner = "team";

// What each finished table of a campaign hands on, by the table's id.
using CarriedOut = std::map<std::string, std::shared_ptr<const std::string>>;

// The devices that are connected to a room. It is replaced only when they change.
using Online = std::shared_ptr<const std::set<Device>>;

struct Table {
    std::string id;
    MatchPtr match;
    int steps = 0;
    std::shared_ptr<const std::vector<Note>> notes = std::make_shared<std::vector<Note>>();
};

// A room as it was last committed. Copies share whatever they do not change.
struct RoomState {
    std::shared_ptr<const Room> room;
    std::int64_t revision = 0;
    store::Head head;
    // Absent in the lobby, and when the stored table cannot be loaded; then `fault` says why.
    std::optional<Table> table;
    std::optional<std::string> fault;
    std::shared_ptr<const std::vector<ChatLine>> chat = std::make_shared<std::vector<ChatLine>>();
    // By Room::team_notes_key.
    std::map<std::string, TeamNotes> team_notes;
    std::shared_ptr<const CarriedOut> carries = std::make_shared<CarriedOut>();

    bool in_play() const { return table && !table->match->result(); }
    // A table that could not be loaded may yet be, with its hands still secret.
    bool has_secrets() const { return in_play() || fault; }
};

// A state that nobody may see until its writes are committed.
struct Draft {
    RoomState state;
    store::Batch writes;
    std::optional<Json> reply;

    // Also tells the table of each seat that has passed between a person and a bot.
    Refusable<> save_room(Room room);
    Refusable<> take_step(const Step& step, const std::string& request = "");
    void add_chat(ChatLine line);
    void announce(std::string notice) { add_chat({.text = std::move(notice)}); }
};

Refusable<> advance(Table& table, const Step& step);

}  // namespace inquest::room
