#include "games/casefile/content/generator/logs.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <ranges>

#include "core/text.hpp"

namespace inquest::casefile::generator {
namespace {

class Log {
public:
    Log(const Cast& cast, const Evening& evening, const Timetable& timetable)
        : cast_(cast), evening_(evening), timetable_(timetable) {}

    // The row's first two cells are its times.
    void add(int suspect, Spell spell, std::string_view rest, Words& words, Rng& rng) {
        const Stay& stay = evening_.stays[suspect][spell.from];
        const std::string arrived = timetable_.clock(spell.from, stay.walk);
        const std::string left = timetable_.clock(spell.until, -rng.below(3));
        rows_.emplace(30 * spell.from + stay.walk, fmt::format("| {} | {} | {} |", arrived, left, rest));
        for (int half = spell.from; half < spell.until; ++half) {
            const bool is_faked = evening_.stays[suspect][half].kind == Stay::Kind::deed;
            shows_.push_back((is_faked ? "if not forged then " : "") +
                             timetable_.was_in(cast_.suspects[suspect], half, stay.said));
        }
        if (stay.kind == Stay::Kind::deed) words.insert({{"alibi.arrived", arrived}, {"alibi.left", left}});
    }

    // Of all who were not there, only those who say that they were matter to a proof.
    void add_absences(int suspect, Spot spot) {
        for (int half = 0; half < half_hours; ++half) {
            const Stay& stay = evening_.stays[suspect][half];
            if (stay.said == spot && evening_.apparent_spot(stay) != spot)
                shows_.push_back("not " + timetable_.was_in(cast_.suspects[suspect], half, spot));
        }
    }

    void write(Words& words, const std::string& name) const {
        words[name + ".rows"] = fmt::to_string(fmt::join(std::views::values(rows_), "\n"));
        words[name + ".shows"] = fmt::to_string(fmt::join(shows_, "\n"));
    }

private:
    const Cast& cast_;
    const Evening& evening_;
    const Timetable& timetable_;
    // By the minute.
    std::multimap<int, std::string> rows_;
    std::vector<std::string> shows_;
};

}  // namespace

void add_logs(Words& words, const Cast& cast, const Evening& evening, const Timetable& timetable, Rng& rng) {
    for (const Spot spot : {Spot::hub, Spot::post, Spot::store, Spot::yard}) {
        Log log(cast, evening, timetable);
        for (int suspect = 0; suspect < suspect_count; ++suspect) {
            for (const Spell spell : evening.spells_in(spot, suspect))
                log.add(suspect, spell, cast.suspects[suspect].words.at("name"), words, rng);
            log.add_absences(suspect, spot);
        }
        log.write(words, name_of(spot));
    }

    Log calls(cast, evening, timetable);
    for (int half = 0; half < half_hours; ++half) {
        for (int suspect = 0; suspect < suspect_count; ++suspect) {
            const Stay& stay = evening.stays[suspect][half];
            const bool is_faked =
                stay.kind == Stay::Kind::deed && evening.fools_the_watch && !is_watched(stay.said);
            if (stay.kind != Stay::Kind::call && !is_faked) continue;
            const Words& caller = cast.suspects[suspect].words;
            calls.add(suspect, {half, half + 1},
                      fmt::format("{} | {}'s {}", capitalised(timetable.words_for(stay.said).at("")),
                                  caller.at(""), caller.at("rings")),
                      words, rng);
        }
    }
    calls.write(words, "calls");
}

}  // namespace inquest::casefile::generator
