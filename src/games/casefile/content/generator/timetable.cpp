#include "games/casefile/content/generator/timetable.hpp"

#include <fmt/format.h>

namespace inquest::casefile::generator {

Timetable::Timetable(const Cast& cast, Rng& rng) {
    using content::required;
    const std::vector<int> hours = numbers_in(required(cast.setting, "starts"));
    if (hours.empty() || hours.front() < 1 || hours.front() > 21)
        throw content::FaultyPart("`starts` takes an hour from 1 to 21.");
    start_ = 60 * hours.front() - 30 * rng.below(2);

    for (const Node& item : required(cast.setting, "programme").items)
        programme_.push_back(words_of(item, rng));
    if (programme_.size() != half_hours) throw content::FaultyPart("A programme has five items.");
    for (const char* kind : spot_names) {
        const Node& place = required(required(cast.setting, "places"), kind);
        const std::string& name = required(place, "name").text;
        Words& words = places_.emplace_back(words_of(place, rng));
        words.insert({{"", name}, {"id", fmt::format("\"{}\"", name)}, {"in", "in " + name}});
    }
}

std::string Timetable::clock(int half, int minutes) const {
    const int time = start_ + 30 * half + minutes;
    return fmt::format("{}:{:02}", time / 60 % 24, time % 60);
}

std::string Timetable::spoken(int half, int minutes) const {
    static constexpr std::array hours{"twelve", "one",   "two",   "three", "four", "five",
                                      "six",    "seven", "eight", "nine",  "ten",  "eleven"};
    static constexpr std::array fives{"", "five", "ten", "a quarter", "twenty", "twenty-five", "half"};
    const int time = start_ + 30 * half + minutes;
    const int past = time % 60 / 5;
    if (past == 0) return hours[time / 60 % 12];
    if (past <= 6) return fmt::format("{} past {}", fives[past], hours[time / 60 % 12]);
    return fmt::format("{} to {}", fives[12 - past], hours[(time / 60 + 1) % 12]);
}

Words Timetable::words_for(int half) const {
    constexpr int most_minutes = 60;
    Words words = half < half_hours ? programme_[half] : Words();
    words.insert(
        {{"", clock(half)}, {"end", clock(half + 1)}, {"spoken", spoken(half)}, {"until", spoken(half + 1)}});
    for (int minutes = 1; minutes <= most_minutes; ++minutes) {
        words[fmt::format("plus{}", minutes)] = clock(half, minutes);
        if (minutes <= 30) words[fmt::format("minus{}", minutes)] = clock(half, -minutes);
        if (minutes % 5 == 0) words[fmt::format("past{}", minutes)] = spoken(half, minutes);
    }
    return words;
}

std::string Timetable::was_in(const Suspect& suspect, int half, Spot spot) const {
    return fmt::format("at({}, {}) = {}", suspect.words.at("id"), clock(half), words_for(spot).at("id"));
}

}  // namespace inquest::casefile::generator
