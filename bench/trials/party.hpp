#pragma once

#include <set>

#include "trials/link.hpp"
#include "trials/shadow.hpp"

namespace inquest::trials {

using Clock = server::EventLoop::Clock;

// What every party of one trial shares.
struct Venue {
    explicit Venue(const std::string& data);

    // Runs the loop until the condition holds, and throws if that takes too long.
    void run_until(const std::function<bool()>& condition);
    void run_for(Clock::duration time);

    server::EventLoop loop;
    content::Library library;
    std::unique_ptr<store::Database> database;
    // Players are spread over these, and try the next when one fails.
    std::vector<int> ports;
    Clock::duration pace{};
    // Under load, parties play one endless game of Manor and check only that their moves are accepted.
    bool under_load = false;
    bool playing = false;

    int moves = 0;
    // From sending each move to its acknowledgement, which follows every other player's update.
    std::vector<Clock::duration> waits;
};

// Four people, each on a connection of their own, who play one game again and again, and who reconnect
// and resend as browsers do.
class Party {
public:
    Party(Venue& venue, std::string game, const Json& options = {});

    bool is_seated() const { return shadow_ && everyone_is_in(); }
    bool is_waiting() const { return sent_at_.has_value(); }
    int games_finished() const { return static_cast<int>(finished_.size()); }

    // Tries to move at this time, and then at the venue's pace, in place of any times given before.
    void keep_time(Clock::time_point due);
    void check_stored() const { shadow_->check_stored(*venue_.database); }

private:
    struct Player {
        std::string key;
        std::shared_ptr<Link> link;
        int attempts = 0;
        bool is_in = false;
        std::string table;
    };

    bool everyone_is_in() const;
    void connect(Seat seat);
    void ask(Seat seat, const std::string& id, const room::Request& request);
    void take_turn();
    void receive(Seat seat, std::string_view message);
    void answered(Seat seat, const std::string& id);
    void opened(Seat seat, const std::string& table);

    Venue& venue_;
    std::string game_;
    std::string code_;
    std::array<Player, players> players_;
    int joined_ = 1;
    std::optional<Shadow> shadow_;
    std::set<std::string> finished_;
    Clock::time_point due_;
    std::optional<Clock::time_point> sent_at_;
};

}  // namespace inquest::trials
