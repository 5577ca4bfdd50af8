#pragma once

#include <string>

#include "games/manor/board.hpp"

namespace inquest::manor {

struct Options {
    static constexpr bool members_may_be_left_out = true;

    std::string card_set = "country-house";
    std::string layout = "nine-rooms";
    // Without the board it is the quick game.
    bool board = true;
    bool motives = false;
    bool auto_pass = false;
    bool hints = true;
    bool accuse_after_guess = false;

    bool may_accuse_after_guess() const { return accuse_after_guess || !board; }
};
INQUEST_DESCRIBE(Options, (card_set, layout, board, motives, auto_pass, hints, accuse_after_guess))

BOOST_DEFINE_ENUM_CLASS(Colour, red, blue, green, yellow, purple, orange)

// What a player would like their piece to be. An earlier seat has first choice.
struct Pick {
    // Counted among the suspects, so that it carries over to another card set.
    std::optional<int> character;
    std::optional<Colour> colour;
};
INQUEST_DESCRIBE(Pick, (character, colour))

// Pictures are file ids. Only rooms have a plan and a floor.
struct CardFace {
    std::string name;
    Category category = Category::room;
    std::optional<std::string> picture;
    std::optional<std::string> plan;
    std::optional<std::string> floor;
};
INQUEST_DESCRIBE(CardFace, (name, category, picture, plan, floor))

struct Theme {
    std::string ground = "#27362d";
    std::string corridor = "#e6d9bb";
    std::string wall = "#2b2320";
    std::string accent = "#b8892f";
};
INQUEST_DESCRIBE(Theme, (ground, corridor, wall, accent))

struct CardSet {
    std::string name;
    std::string blurb;
    Theme theme;
    // In the order of Category.
    std::vector<CardFace> cards;

    Cards of(Category category) const;
    // The cards of each category that has any, in the order of Category.
    std::vector<Cards> categories() const;
};
INQUEST_DESCRIBE(CardSet, (name, blurb, theme, cards))

// Everything about a table that is public and never changes. The set holds only the cards in play.
struct Scene {
    Options options;
    CardSet set;
    std::optional<Board> board;
};
INQUEST_DESCRIBE(Scene, (options, set, board))

}  // namespace inquest::manor
