#pragma once

// What people say of the evening, each in their own voice. They tell only of places where they were, or claim
// to have been.

#include "games/casefile/content/generator/timetable.hpp"

namespace inquest::casefile::generator {

using content::Phrasebook;

class Interviews {
public:
    // All of these must outlive it.
    Interviews(const Cast& cast, const Evening& evening, const Timetable& timetable, const Words& words,
               Rng& rng);

    // A suspect's words, with their `account` of the evening, what it `shows` of others, and the lines that
    // are lies.
    Words of_suspect(int suspect);
    // A witness's words, with their `account` of who came to the place that they never left.
    Words of_witness(const Speaker& witness, Spot spot);

private:
    std::string doing(int suspect, const Stay& stay, Words& own_errands);
    std::string line_for(int suspect, Spell spell, Phrasebook& voice, Words& own_errands);

    const Cast& cast_;
    const Evening& evening_;
    const Timetable& timetable_;
    const Words& words_;
    Rng& rng_;
    // By place.
    std::vector<Phrasebook> errands_;
    Phrasebook meetings_;
    // What the meeting in each half-hour was about.
    std::array<std::string, half_hours> business_;
};

}  // namespace inquest::casefile::generator
