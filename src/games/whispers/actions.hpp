#pragma once

#include <variant>

#include "games/whispers/language.hpp"

namespace inquest::whispers {

inline constexpr int most_statements = 60;
inline constexpr int longest_message = 2000;
inline constexpr int most_repeats = 2;

// Has read the card, or finished making notes.
struct Ready {};
INQUEST_DESCRIBE(Ready, ())

// A whisper to or from a bot.
struct Retell {
    bool own_card = false;
    std::vector<Statement> statements;

    bool operator==(const Retell&) const = default;
};
INQUEST_DESCRIBE(Retell, (own_card, statements))

// A whisper between two people who are apart.
struct Write {
    std::string message;
};
INQUEST_DESCRIBE(Write, (message))

struct AskAgain {};
INQUEST_DESCRIBE(AskAgain, ())

// The listener has heard enough. The whisper is gone for good.
struct Close {};
INQUEST_DESCRIBE(Close, ())

// An option for each riddle.
struct Answer {
    std::vector<int> options;
};
INQUEST_DESCRIBE(Answer, (options))

using Action = std::variant<Ready, Retell, Write, AskAgain, Close, Answer>;

}  // namespace inquest::whispers
