#include "games/casefile/content/continuity/dates.hpp"

#include <fmt/format.h>

#include "content/names.hpp"

namespace inquest::casefile {
namespace {

using namespace std::chrono;

const std::vector<std::string> month_names{"January",   "February", "March",    "April",
                                           "May",       "June",     "July",     "August",
                                           "September", "October",  "November", "December"};
const std::vector<std::string> weekday_names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                             "Thursday", "Friday", "Saturday"};

// A name may be cut short to three letters or more, if it keeps its capital: "sat" and "sun" are other words.
std::optional<unsigned> take_name(Cursor& at, const std::vector<std::string>& names) {
    const Word& word = at.peek();
    for (unsigned place = 0; place < names.size() && word.key.size() >= 3; ++place) {
        const std::string name = content::name_key(names[place]);
        if (word.key != name && !(word.is_capitalised() && name.starts_with(word.key))) continue;
        at.skip();
        if (word.key != name) at.take(".");
        return place;
    }
    return std::nullopt;
}

std::optional<month> take_month(Cursor& at) {
    const auto place = take_name(at, month_names);
    return place ? std::optional(month(*place + 1)) : std::nullopt;
}

Period from_to(Day first, Day last) { return {first, last + days(1) - minutes(1)}; }

int age_on(year_month_day today, year_month_day born) {
    const bool birthday_to_come = today.month() / today.day() < born.month() / born.day();
    return static_cast<int>((today.year() - born.year()).count()) - (birthday_to_come ? 1 : 0);
}

}  // namespace

Period whole_year(year year) { return from_to(year / January / 1, year / December / last); }

year_month_day day_of(Minute minute) { return floor<days>(minute); }

std::optional<weekday> take_weekday(Cursor& at) {
    const auto place = take_name(at, weekday_names);
    return place ? std::optional(weekday(*place)) : std::nullopt;
}

std::optional<month_day> take_day_and_month(Cursor& at) {
    Cursor next = at;
    auto month = take_month(next);
    next.take("the");
    const auto day = next.take_day_of_month();
    if (!month) {
        next.take("of");
        month = take_month(next);
    }
    if (!month || !day) return std::nullopt;
    at = next;
    return *month / *day;
}

std::optional<year> take_year(Cursor& at) {
    Cursor next = at;
    next.take(",");
    const auto number = next.take_digits(1000, 2999);
    if (!number) return std::nullopt;
    at = next;
    return year(*number);
}

std::optional<minutes> take_time(Cursor& at) {
    const std::string& key = at.peek().key;
    const auto colon = key.find(':');
    if (colon == std::string::npos) return std::nullopt;
    const auto parts = split_words(key.substr(0, colon) + ' ' + key.substr(colon + 1));
    Cursor clock(parts);
    const auto hour = clock.take_digits(0, 23);
    const auto minute = clock.take_digits(0, 59);
    if (!hour || !minute) return std::nullopt;
    at.skip();
    return hours(*hour) + minutes(*minute);
}

std::optional<Period> take_date(Cursor& at) {
    Cursor next = at;
    if (take_weekday(next)) next.take(",");
    const auto day = take_day_and_month(next);
    const auto month = day ? std::nullopt : take_month(next);
    const auto year = take_year(next);
    if (!year || (day && !(*year / *day).ok())) return std::nullopt;
    at = next;
    if (month) return from_to(*year / *month / 1, *year / *month / last);
    if (!day) return whole_year(*year);

    const Day date = *year / *day;
    next.take_any({",", "at"});
    const auto time = take_time(next);
    if (!time) return from_to(date, date);
    at = next;
    return Period{date + *time, date + *time};
}

std::optional<Period> find_date(std::string_view text) {
    const std::vector<Word> words = split_words(text);
    for (Cursor at(words); !at.done(); at.skip()) {
        if (const auto date = take_date(at)) return date;
    }
    return std::nullopt;
}

Ages ages_during(const Period& period, const Period& born) {
    return {age_on(day_of(period.first), day_of(born.last)), age_on(day_of(period.last), day_of(born.first))};
}

std::string write_date(year_month_day day) {
    return fmt::format("{} {} {}", static_cast<unsigned>(day.day()),
                       month_names[static_cast<unsigned>(day.month()) - 1], static_cast<int>(day.year()));
}

std::string write_weekday(weekday day) { return weekday_names[day.c_encoding()]; }

std::string write_ages(const Ages& ages) {
    return ages.youngest == ages.oldest ? std::to_string(ages.oldest)
                                        : fmt::format("{} or {}", ages.youngest, ages.oldest);
}

}  // namespace inquest::casefile
