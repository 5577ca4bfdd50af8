#pragma once

#include <map>

#include "service/context.hpp"

namespace inquest::service {

class LiveRoom;

// Plays the bots of one room. It is a part of that room, and lives on the loop.
class BotTurns {
public:
    BotTurns(Context& context, LiveRoom& room) : context_(context), room_(room) {}

    // Starts a turn for each bot that is asked for a move and is not yet thinking.
    void wake();

    // The node that made the room's latest change plays its bots, unless they are overdue.
    void follow_other_node();
    void lead() { following_ = false; }

private:
    void wake_after(std::chrono::milliseconds wait);
    void play(Seat seat);

    Context& context_;
    LiveRoom& room_;
    bool following_ = false;
    // The table and prompt that each seat's bot is working on.
    std::map<Seat, std::pair<std::string, int>> thinking_;
};

}  // namespace inquest::service
