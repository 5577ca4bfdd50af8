#pragma once

#include <chrono>

#include "games/casefile/content/continuity/words.hpp"

namespace inquest::casefile {

using Day = std::chrono::sys_days;
using Minute = std::chrono::sys_time<std::chrono::minutes>;

// A moment that is known only to lie between these two: "1991" is any minute of that year.
struct Period {
    Minute first;
    Minute last;

    bool operator==(const Period&) const = default;
    bool overlaps(const Period& other) const { return first <= other.last && other.first <= last; }
};

Period whole_year(std::chrono::year year);
std::chrono::year_month_day day_of(Minute minute);

std::optional<std::chrono::weekday> take_weekday(Cursor& at);
// "11 November", "the eleventh of November" or "Nov. 11th".
std::optional<std::chrono::month_day> take_day_and_month(Cursor& at);
std::optional<std::chrono::year> take_year(Cursor& at);
// "21:09", since midnight.
std::optional<std::chrono::minutes> take_time(Cursor& at);
// From "1991" to "Tuesday 11 November 2025, 21:09".
std::optional<Period> take_date(Cursor& at);

// The first date in the text.
std::optional<Period> find_date(std::string_view text);

struct Ages {
    int youngest = 0;
    int oldest = 0;

    bool include(int age) const { return age >= youngest && age <= oldest; }
};
Ages ages_during(const Period& period, const Period& born);

// "11 November 2025".
std::string write_date(std::chrono::year_month_day day);
std::string write_weekday(std::chrono::weekday day);
// "64", or "64 or 65".
std::string write_ages(const Ages& ages);

}  // namespace inquest::casefile
