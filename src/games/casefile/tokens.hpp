#pragma once

#include <array>

#include "core/describe.hpp"

namespace inquest::casefile {

enum class Skill { research, technology, perception, questioning, wild };
BOOST_DESCRIBE_ENUM(Skill, research, technology, perception, questioning, wild)

// A kind of token, by its place in Scene::tokens: the skills, Wild, Authority, Stress, then a case's own.
using Token = int;

constexpr Token token_of(Skill skill) { return static_cast<Token>(skill); }
inline constexpr Token wild = token_of(Skill::wild);
inline constexpr Token authority = wild + 1;
inline constexpr Token stress = authority + 1;
inline constexpr int most_own_tokens = 4;
inline constexpr int most_token_kinds = stress + 1 + most_own_tokens;

// A count for each kind.
using Tokens = std::array<int, most_token_kinds>;

struct Price {
    Tokens tokens{};
    int hours = 0;

    bool operator==(const Price&) const = default;
};

struct TokenKind {
    std::string name;
    // The pool never holds more.
    int supply = 0;
};
INQUEST_DESCRIBE(TokenKind, (name, supply))

// Tokens as players are told of them. The name is one from Scene::tokens.
struct Amount {
    std::string token;
    int count = 0;
};
INQUEST_DESCRIBE(Amount, (token, count))

}  // namespace inquest::casefile
