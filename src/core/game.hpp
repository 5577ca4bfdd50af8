#pragma once

// A game with its types erased to JSON: all that tables, the server and the commands know of one.

#include <memory>
#include <variant>

#include "core/authoring.hpp"
#include "core/rules.hpp"

namespace inquest {

struct Move {
    Seat seat = 0;
    Json action;
};
INQUEST_DESCRIBE(Move, (seat, action))

// A seat passes from a person to a bot or back. It is logged, because some rules depend on it.
struct Handover {
    Seat seat = 0;
    bool human = false;
};
INQUEST_DESCRIBE(Handover, (seat, human))

// One entry of a table's log.
using Step = std::variant<Move, Handover>;

struct PlayerConfig {
    bool human = false;
    Json pick;
};
INQUEST_DESCRIBE(PlayerConfig, (human, pick))

// With its works and its log, this is all it takes to replay a match.
struct MatchConfig {
    int rules_version = 1;
    Json options;
    std::vector<PlayerConfig> players;
    Seed seed;
    // What an earlier match of a campaign carried out.
    std::optional<Json> carried;
};

class Match;
using MatchPtr = std::shared_ptr<const Match>;

// One moment of a game in play. It never changes, so any thread may read it.
class Match {
public:
    virtual ~Match() = default;

    virtual Refusable<MatchPtr> after(const Step& step) const = 0;

    virtual int seats() const = 0;
    virtual std::vector<Seat> waiting() const = 0;
    virtual std::optional<Result> result() const = 0;
    virtual Bans bans() const = 0;

    // Changes when the seat acts or its question changes, and at no other time.
    virtual int prompt(Seat seat) const = 0;

    virtual Json scene() const = 0;
    virtual Json view(Viewer viewer) const = 0;
    virtual int event_count(Viewer viewer) const = 0;
    virtual Json events(Viewer viewer, int first) const = 0;

    virtual Refusable<Json> suggest(Seat seat, std::string_view bot) const = 0;
    virtual Refusable<Json> hint(Seat seat) const = 0;
    virtual Refusable<Json> review() const = 0;

    // For the config of a campaign's next match. It holds secrets, so it is never sent to a player.
    virtual Refusable<Json> carry_out() const = 0;
};

// How a game is played. How it is written for is a separate matter, which `authoring` leads to.
class Game {
public:
    virtual ~Game() = default;

    virtual const Authoring& authoring() const = 0;

    virtual const GameInfo& info() const = 0;
    virtual std::vector<BotInfo> bots() const = 0;
    virtual bool has_slow_moves() const = 0;
    virtual std::string typescript() const = 0;

    // These fill in the defaults, so that what is stored does not depend on them.
    virtual Refusable<Json> complete_options(const Json& options) const = 0;
    virtual Refusable<Json> complete_pick(const Json& pick) const = 0;

    virtual Refusable<std::vector<WorkName>> needs(const Json& options) const = 0;
    // The works that these options call for and no library holds. They follow those that it needs.
    virtual Refusable<std::vector<GeneratorRequest>> to_generate(const Json& options,
                                                                 const GeneratorSeed& seed) const = 0;
    virtual Refusable<Json> scene(const Json& options, std::span<const Work> works) const = 0;
    virtual Refusable<MatchPtr> start(const MatchConfig& config, std::span<const Work> works) const = 0;
};

using Games = std::span<const Game* const>;

Refusable<const Game*> find_game(Games games, std::string_view id);
Refusable<> check_seat(Seat seat, int seats);
Refusable<> check_seat_count(const GameInfo& game, int seats);

// The bot's place in the game's list, which runs from weakest to strongest.
Refusable<int> find_bot(const std::vector<BotInfo>& bots, std::string_view name);

}  // namespace inquest
