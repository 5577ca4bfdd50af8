#pragma once

// A player's notes on a card game, with the names that they use. docs/players/solver.md has the format.

#include <optional>
#include <string>
#include <vector>

#include "core/describe.hpp"
#include "reason/deals/explain.hpp"

namespace inquest::solver {

inline constexpr int newest_format = 1;
inline constexpr auto envelope_name = "envelope";
inline constexpr auto nobody_name = "nobody";

struct Place {
    int line = 0;
    int column = 0;
};

struct Category {
    std::string name;
    std::vector<std::string> cards;
};
INQUEST_DESCRIBE(Category, (name, cards))

struct Notes {
    // The names of the position's categories, cards and players.
    std::vector<std::string> categories;
    std::vector<std::string> cards;
    std::vector<std::string> players;
    std::optional<deals::Owner> me;
    // Its entries are the hand of `me` and the face-up cards, where there are any, and then the turns.
    deals::Position position;

    // Where the notes were read from, and where each entry stands there.
    std::string file;
    std::vector<Place> places;

    // A player's name, or `envelope_name`.
    std::string name_of(deals::Owner owner) const;
    std::vector<std::string> names_of(deals::CardSet set) const;
    // The players and then the envelope.
    deals::OwnerSet columns() const;
};

// Labels the entries "your hand", "the face-up cards", "turn 1", "turn 2" and so on.
deals::Wording wording_of(const Notes& notes);

}  // namespace inquest::solver
