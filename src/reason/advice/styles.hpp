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
};

inline constexpr std::array<Style, 6> styles{{
    // Names any card that it has not seen.
    {0.15, {0.02, 0.02, 0.02, 1, 1, 1, 1, 1, 0}, {0.5, 0.5, 0.02, 0.8, 0, 0, 0, 0, 1}, false, 2},
    // Names any card that is still in doubt.
    {0.25, {0.02, 0.03, 0.01, 0.03, 1, 1, 1, 1, 0}, {1, 1, 0.01, 0.05, 0, 0, 0, 0, 1}, true, 2.2},
    // Follows up the cards that look likeliest.
    {0.15, {0.01, 0.01, 0.01, 0.02, 0.3, 1, 4, 12, 0}, {0.05, 0.05, 0.01, 0.02, 0, 0, 0, 0, 1}, true, 3},
    // Asks whatever will tell it most, and names its own cards to narrow a question.
    {0.2, {0.8, 5, 0.02, 0.03, 0.25, 1, 5, 15, 0}, {10, 100, 0.05, 0.1, 0, 0, 0, 0, 1}, true, 3},
    // Names its own cards to mislead.
    {0.2, {1.2, 1.2, 0.02, 0.1, 0.7, 1, 1.5, 2, 0}, {0.6, 0.6, 0.02, 0.05, 0, 0, 0, 0, 1}, true, 2.3},
    // Names anything, and so tells nothing.
    {0.05, {1, 1, 1, 1, 1, 1, 1, 1, 1}, {1, 1, 1, 1, 1, 1, 1, 1, 1}, false, 1.5},
}};

// Nobody bluffs in an accusation, so one is read as a guess in this style.
inline constexpr std::size_t accusing_style = 2;

// One number for each style.
using ByStyle = std::array<double, styles.size()>;

}  // namespace inquest::advice
