#pragma once

#include "games/whispers/deduction.hpp"
#include "games/whispers/events.hpp"

namespace inquest::whispers {

// A whisper as it was last told.
struct Telling {
    int round = 0;
    Seat from = 0;
    Seat to = 0;
    // Absent for a whisper aloud.
    std::optional<Words> words;
};
INQUEST_DESCRIBE(Telling, (round, from, to, words))

// `unrecorded` is for whispers aloud and messages, which the program cannot follow.
enum class Fate { kept, changed, lost, unrecorded };
BOOST_DESCRIBE_ENUM(Fate, kept, changed, lost, unrecorded)

// What one whisper made of a fact.
struct Hop {
    int telling = 0;
    Fate fate = Fate::kept;
    std::optional<Statement> became;
};
INQUEST_DESCRIBE(Hop, (telling, fate, became))

// A fact's way from its card, through every whisper that could have taken it to somebody else.
struct Journey {
    Statement fact;
    std::vector<Hop> hops;
};
INQUEST_DESCRIBE(Journey, (fact, hops))

struct Review {
    std::vector<Telling> tellings;
    // One for each fact, card by card.
    std::vector<Journey> journeys;
    // By riddle.
    std::vector<std::vector<Deduction>> deductions;
};
INQUEST_DESCRIBE(Review, (tellings, journeys, deductions))

}  // namespace inquest::whispers
