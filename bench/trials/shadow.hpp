#pragma once

#include "content/library.hpp"
#include "room/requests.hpp"
#include "room/updates.hpp"
#include "store/database.hpp"

namespace inquest::trials {

inline constexpr int players = 4;

// A copy of one table, started from the seed in the server's database. It chooses the moves, and knows
// what each player should be shown and what should be stored. It throws when they are not so.
class Shadow {
public:
    Shadow(const content::Library& library, store::Database& database, std::string table);

    const std::string& table() const { return table_; }
    bool is_over() const { return !move_in_flight_ && moments_.back()->result(); }

    // The same move is given until it is acknowledged. In an endless game of Manor nobody accuses.
    const room::Act& move(bool endless);
    void acknowledge();
    int acknowledged() const { return acknowledged_; }

    // From now on the player must be shown every acknowledged move.
    void connected(Seat seat);
    void check_shown(const room::SeatView& shown);
    void check_stored(store::Database& database) const;

    // For long runs, which check nothing afterwards.
    void forget_the_past();

private:
    std::string table_;
    // The last is after the move in flight, if there is one.
    std::vector<MatchPtr> moments_;
    std::vector<std::string> log_;
    std::optional<room::Act> move_in_flight_;
    int acknowledged_ = 0;
    // The earliest moment that each player may still be shown.
    std::array<int, players> seen_{};
};

}  // namespace inquest::trials
