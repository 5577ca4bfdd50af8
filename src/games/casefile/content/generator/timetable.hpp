#pragma once

// The evening's half-hours and places, as the setting names them.

#include "games/casefile/content/generator/evening.hpp"

namespace inquest::casefile::generator {

class Timetable {
public:
    Timetable(const Cast& cast, Rng& rng);

    // As in "20:37".
    std::string clock(int half, int minutes = 0) const;
    // As in "twenty to nine".
    std::string spoken(int half, int minutes = 0) const;

    // For `$deed.spoken`, `$deed.plus7`, `$deed.event` and the rest.
    Words words_for(int half) const;
    // For `$scene`, `$scene.in` and the rest.
    const Words& words_for(Spot spot) const { return places_[static_cast<int>(spot)]; }

    // The formula for where somebody was.
    std::string was_in(const Suspect& suspect, int half, Spot spot) const;

private:
    // In minutes since midnight.
    int start_ = 0;
    std::vector<Words> programme_;
    std::vector<Words> places_;
};

}  // namespace inquest::casefile::generator
