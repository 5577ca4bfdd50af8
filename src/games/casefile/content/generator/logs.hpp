#pragma once

#include "games/casefile/content/generator/timetable.hpp"

namespace inquest::casefile::generator {

// For each watched place, and for the telephones, adds the `rows` of its log and what they `shows`. Also adds
// the times at which the culprit's alibi would be logged.
void add_logs(Words& words, const Cast& cast, const Evening& evening, const Timetable& timetable, Rng& rng);

}  // namespace inquest::casefile::generator
