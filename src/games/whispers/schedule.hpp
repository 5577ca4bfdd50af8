#pragma once

#include "games/whispers/language.hpp"

namespace inquest::whispers {

inline constexpr int round_count = 4;

// Two opposite seats whisper at once, each to the next seat one way round. The pairs take turns.
struct Schedule {
    // Seat 0 or 1, who starts with the seat opposite.
    Seat first = 0;
    bool clockwise = false;

    std::array<Seat, 2> speakers(int round) const { return {(first + round) % 2, (first + round) % 2 + 2}; }
    Seat listener(Seat speaker) const { return (speaker + (clockwise ? 1 : agent_count - 1)) % agent_count; }

    // How many whispers it takes a clue to get from one seat to another.
    int retellings(Seat from, Seat to) const {
        return ((clockwise ? to - from : from - to) + agent_count) % agent_count;
    }
};
INQUEST_DESCRIBE(Schedule, (first, clockwise))

}  // namespace inquest::whispers
