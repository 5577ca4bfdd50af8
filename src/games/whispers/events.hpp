#pragma once

#include <variant>

#include "games/whispers/language.hpp"

namespace inquest::whispers {

// What was said: statements or a message.
struct Words {
    std::vector<Statement> statements;
    std::optional<std::string> message;

    bool operator==(const Words&) const = default;
};
INQUEST_DESCRIBE(Words, (statements, message))

struct Readied {
    Seat seat = 0;
};
INQUEST_DESCRIBE(Readied, (seat))

// Rounds count from 0.
struct RoundBegan {
    int round = 0;
};
INQUEST_DESCRIBE(RoundBegan, (round))

// This is fleeting: only the two seats' bots and the review get it.
struct Said {
    int round = 0;
    Seat from = 0;
    Seat to = 0;
    Words words;
};
INQUEST_DESCRIBE(Said, (round, from, to, words))

struct AskedAgain {
    Seat listener = 0;
};
INQUEST_DESCRIBE(AskedAgain, (listener))

struct Closed {
    Seat from = 0;
    Seat to = 0;
};
INQUEST_DESCRIBE(Closed, (from, to))

struct NotesOpened {};
INQUEST_DESCRIBE(NotesOpened, ())

struct RiddlesAsked {};
INQUEST_DESCRIBE(RiddlesAsked, ())

struct Answered {
    Seat seat = 0;
};
INQUEST_DESCRIBE(Answered, (seat))

struct Scored {
    int score = 0;
};
INQUEST_DESCRIBE(Scored, (score))

using Event =
    std::variant<Readied, RoundBegan, Said, AskedAgain, Closed, NotesOpened, RiddlesAsked, Answered, Scored>;

}  // namespace inquest::whispers
