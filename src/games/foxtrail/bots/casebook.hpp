#pragma once

#include "games/foxtrail/foxtrail.hpp"

namespace inquest::foxtrail {

// What a player who forgets nothing knows.
struct Casebook {
    std::vector<Clue> clues;
    // The face-up suspects who fit every clue, and those who do not.
    std::vector<Card> possible;
    std::vector<Alibi> alibis;
    std::vector<Card> face_down;
    // The thief's things that no clue has shown yet.
    int worn_unknown = 0;
    // False once the face-up cards account for everyone who could fit.
    bool thief_may_be_hidden = true;

    int hidden() const { return static_cast<int>(face_down.size()); }
    int clues_left() const { return thing_count - static_cast<int>(clues.size()); }
};

Casebook casebook_of(const Sight<Foxtrail>& sight);

}  // namespace inquest::foxtrail
