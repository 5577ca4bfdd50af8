#pragma once

#include <memory>

#include "games/whispers/actions.hpp"
#include "games/whispers/case.hpp"
#include "games/whispers/events.hpp"
#include "games/whispers/schedule.hpp"

namespace inquest::whispers {

enum class Channel { aloud, message, statements };
BOOST_DESCRIBE_ENUM(Channel, aloud, message, statements)

struct Whisper {
    Seat from = 0;
    Seat to = 0;
    // While the listener has it in front of them.
    std::optional<Words> open;
    // While the speaker is asked to say it again.
    std::optional<std::string> last_message;
    int repeats = 0;
    bool closed = false;
};

template <class T>
using BySeat = std::array<T, agent_count>;

struct Reading {
    BySeat<bool> ready{};
};

struct Whispering {
    int round = 0;
    std::array<Whisper, 2> whispers;
};

struct Noting {
    BySeat<bool> ready{};
};

// The game is over when everyone has answered.
struct Answering {
    BySeat<std::optional<Answer>> answers;
};

struct State {
    std::shared_ptr<const Case> file;
    Schedule schedule;
    BySeat<bool> people{};
    std::variant<Reading, Whispering, Noting, Answering> phase;
    // Each seat's latest retelling, from which its next one starts.
    BySeat<std::optional<Retell>> retold;

    Channel channel(Seat from, Seat to) const;
    // The whisper of this round in which the seat speaks or listens.
    static int place_of(Seat seat, const Whispering& round);
    // Once the game is over.
    std::optional<int> score() const;
};

}  // namespace inquest::whispers
