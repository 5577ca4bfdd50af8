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
inline constexpr auto face_down_name = "face_down";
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
    // The edition has everyone who can show a card. The turns may say so too.
    bool everyone_shows = false;

    // Where the notes were read from, and where each entry and each player stands there.
    std::string file;
    std::vector<Place> places;
    std::vector<Place> player_places;

    // A player's name, or `envelope_name`, or `face_down_name`.
    std::string name_of(deals::Owner owner) const;
    std::vector<std::string> names_of(deals::CardSet set) const;
    // The players, the envelope, and then the face-down cards if there are any.
    deals::OwnerSet columns() const;
    // By `everyone_shows`, or by any turn.
    bool asks_everyone() const;
    // Who passed on the guess, unless the notes list them.
    deals::OwnerSet usual_passes(const deals::Guess& guess) const;
};

// Converts between an owner and its place among the columns of notes with so many players.
deals::Owner owner_of(int column, int players);
int column_of(deals::Owner owner, int players);

// Everyone but the guesser and those who showed.
deals::OwnerSet all_others(int players, const deals::GuessToAll& guess);

// Labels the entries "your hand", "the face-up cards", "turn 1", "turn 2" and so on.
deals::Wording wording_of(const Notes& notes);

}  // namespace inquest::solver
