#pragma once

// The ways of playing that a rival may be taken to have.

#include <array>

namespace inquest::advice {

// What a player's own notes say of a card. A card in doubt looks likelier to be hidden for each pass on it,
// and less likely if it may have been shown to somebody else.
enum class Mark { own, own_named_before, seen, deduced, unlikely, doubtful, likely, likeliest, hidden };
inline constexpr int marks = 9;

struct Style {
    // The share of players who have it.
    double share = 0;
    // How readily a card of each mark is named, beside the others of its category: while the category is
    // open, and once the player has solved it.
    std::array<double, marks> open{};
    std::array<double, marks> solved{};
    // Whether they draw conclusions from other people's guesses.
    bool deduces = true;
    // With this many cards still to rule out, they have an even chance of winning after one more guess.
    double pace = 0;
    // On a board, how often they guess in whatever room the dice have brought them to.
    double drift = 0;
    // How much more readily they name their own cards in the largest category, to ask about the others.
    double narrowing = 1;
};

inline constexpr std::array<Style, 6> styles{{
    // Names any card that it has not seen.
    {0.15, {0.02, 0.02, 0.02, 1, 1, 1, 1, 1, 0}, {0.5, 0.5, 0.02, 1, 0, 0, 0, 0, 1}, false, 2, 0.15},
    // Names any card that is still in doubt.
    {0.25, {0.01, 0.02, 0.01, 0.02, 1, 1, 1, 1, 0}, {1, 1, 0.01, 0.03, 0, 0, 0, 0, 1}, true, 2, 0.03},
    // Follows up the cards that look likeliest.
    {0.15, {0.01, 0.01, 0.01, 0.02, 0.2, 1, 6, 25, 0}, {0.05, 0.05, 0.01, 0.02, 0, 0, 0, 0, 1}, true, 3, 0.3},
    // Asks whatever will tell it most, and names its own cards to narrow a question.
    {0.2, {0.2, 0.7, 0.02, 0.02, 0.35, 1, 7, 30, 0}, {10, 100, 0.05, 0.1, 0, 0, 0, 0, 1}, true, 3.2, 0.5, 15},
    // Names its own cards to mislead.
    {0.2, {1.5, 1.5, 0.02, 0.1, 0.5, 1, 2.5, 4, 0}, {0.5, 0.5, 0.02, 0.05, 0, 0, 0, 0, 1}, true, 2.3, 0.4},
    // Names anything, and so tells nothing.
    {0.05, {1, 1, 1, 1, 1, 1, 1, 1, 1}, {1, 1, 1, 1, 1, 1, 1, 1, 1}, false, 1.5, 1},
}};

// Nobody bluffs in an accusation, so one is read as a guess in this style.
inline constexpr std::size_t accusing_style = 2;

// One number for each style.
using ByStyle = std::array<double, styles.size()>;

}  // namespace inquest::advice
