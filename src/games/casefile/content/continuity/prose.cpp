// Weekdays and ages, wherever a case's text gives them.

#include <algorithm>
#include <map>
#include <set>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/continuity/story.hpp"

namespace inquest::casefile {
namespace {

using namespace std::chrono;

// A date with no year is more often past than to come.
constexpr days looks_ahead{95};

// After a name, "is one" and "a mother of four" are not ages.
constexpr int youngest_after_is = 3;
constexpr int youngest_after_of = 18;
constexpr int oldest = 120;

bool take_years_old(Cursor& at) {
    Cursor next = at;
    next.take("-");
    if (!next.take_any({"year", "years"})) return false;
    next.take("-");
    if (!next.take("old")) return false;
    at = next;
    return true;
}

// "a land agent of".
bool take_description(Cursor& at) {
    constexpr int most_words = 4;
    if (!at.take_any({"a", "an"})) return false;
    for (int count = 0; count < most_words && !at.peek().is_mark(); ++count) {
        at.skip();
        at.take("-");
        if (at.take("of")) return true;
    }
    return false;
}

// ", 57,", "(57)", "aged 57", "who is fifty-seven" or ", a land agent of 57."
std::optional<int> take_age_after_name(Cursor& at) {
    const bool set_off = at.take_any({",", "("});
    at.take("who");
    const bool is = at.take("is");
    const bool aged = at.take_any({"aged", "age", "now"});
    const bool described = set_off && !aged && take_description(at);
    if (!set_off && !is && !aged) return std::nullopt;
    const bool spelt = at.peek().key.find_first_of("0123456789") == std::string::npos;
    const auto age = at.take_number();
    if (!age || *age > oldest) return std::nullopt;
    if (take_years_old(at)) return age;

    static const std::set<std::string> endings{",", ".", ")", ";", "?", "!", "|", "\n", "\"", "”", "and"};
    const int youngest = described ? youngest_after_of : is || spelt ? youngest_after_is : 0;
    return endings.contains(at.peek().key) && *age >= youngest ? age : std::nullopt;
}

bool is_title(const Word& word) {
    static const std::set<std::string> titles{
        "mr",       "mrs",       "miss",      "ms",  "dr",   "doctor", "pc",  "constable",
        "sergeant", "inspector", "professor", "sir", "lady", "lord",   "old", "young"};
    return titles.contains(word.key);
}

class ProseChecker {
public:
    ProseChecker(const Story& story, std::span<const Person> people, std::vector<Problem>& problems)
        : story_(story), problems_(problems) {
        for (const Person& person : people) {
            const std::vector<Word> parts = split_words(person.name);
            if (parts.empty()) continue;
            for (const std::string& name : {person.name, parts.front().written, parts.back().written})
                bearers_[content::name_key(name)].push_back(&person);
            for (const std::string& name : person.also) bearers_[content::name_key(name)].push_back(&person);
        }
    }

    void check(const Passage& passage) {
        passage_ = &passage;
        held_to_.reset();
        const std::vector<Word> words = split_words(passage.text);
        today_ = passage.as_of ? passage.as_of : story_.dates;
        other_times_ = passage.as_of ? std::vector<Period>() : story_.looks_back_to;
        std::set<year> years;
        for (Cursor at(words); !at.done();) {
            if (const auto named = take_year(at)) {
                years.insert(*named);
            } else {
                at.skip();
            }
        }
        std::ranges::transform(years, std::back_inserter(other_times_), whole_year);

        bool within_a_name = false;
        for (Cursor at(words); !at.done() && problems_.size() < content::most_problems; at.skip()) {
            check_weekday(at);
            if (today_) check_age_before_name(at);
            if (today_ && !within_a_name) check_age_after_name(at);
            within_a_name = at.peek().is_capitalised() && !is_title(at.peek());
        }
    }

private:
    void report(const Cursor& from, const Cursor& to, const std::string& truth, std::string_view fix) {
        const std::string phrase = from.quote_to(to);
        if (std::ranges::any_of(story_.untrue,
                                [&](const std::string& meant) { return has_phrase(meant, phrase); }))
            return;
        Origin at = passage_->start;
        at.line += from.peek().line;
        problems_.push_back(
            problem_at(at, fmt::format("This says {}, but {}.", in_quotes(phrase), truth),
                       fmt::format("Correct it, {}, or list these words under the case's `untrue`.", fix)));
    }

    void check_weekday(const Cursor& start) {
        Cursor at = start;
        const auto weekday_given = take_weekday(at);
        if (!weekday_given) return;
        at.take(",");
        const auto day = take_day_and_month(at);
        if (!day) return;
        const auto stated = take_year(at);
        if (!stated && !today_) return;

        const year_month_day date = (stated ? *stated : likeliest_year(*day)) / *day;
        const auto fits = [&](year_month_day candidate) {
            return candidate.ok() && weekday(candidate) == *weekday_given;
        };
        const auto fits_in = [&](const Period& time) { return fits(day_of(time.first).year() / *day); };
        if (fits(date) || (!stated && std::ranges::any_of(other_times_, fits_in))) return;
        report(start, at,
               date.ok() ? fmt::format("{} is a {}", write_date(date), write_weekday(weekday(date)))
                         : fmt::format("there is no {}", write_date(date)),
               "give the year that you mean");
    }

    year likeliest_year(month_day day) const {
        const year_month_day first = day_of(today_->first);
        const bool is_a_whole_year = *today_ == whole_year(first.year());
        if (is_a_whole_year) return first.year();
        const year_month_day horizon = day_of(today_->first + looks_ahead);
        return day <= horizon.month() / horizon.day() ? horizon.year() : horizon.year() - years(1);
    }

    // Everyone who bears the longest name that starts here.
    const std::vector<const Person*>* take_name(Cursor& at) const {
        constexpr int most_words = 6;
        if (!at.peek().is_capitalised()) return nullptr;
        const std::vector<const Person*>* found = nullptr;
        std::string key;
        Cursor next = at;
        for (int count = 0; count < most_words && !next.done(); ++count) {
            key += content::name_key(next.peek().key);
            const bool is_mark = next.peek().is_mark();
            next.skip();
            if (const auto bearers = bearers_.find(key); bearers != bearers_.end() && !is_mark) {
                found = &bearers->second;
                at = next;
            }
        }
        return found;
    }

    void check_age_after_name(const Cursor& start) {
        Cursor at = start;
        const auto* bearers = take_name(at);
        if (const auto age = bearers != nullptr ? take_age_after_name(at) : std::nullopt)
            hold(start, at, *bearers, *age);
    }

    // "57-year-old Carol Ulyatt".
    void check_age_before_name(const Cursor& start) {
        Cursor at = start;
        const auto age = at.take_number();
        if (!age || !take_years_old(at)) return;
        if (is_title(at.peek())) at.skip();
        const auto* bearers = take_name(at);
        if (bearers != nullptr && !at.peek().is_capitalised()) hold(start, at, *bearers, *age);
    }

    void hold(const Cursor& from, const Cursor& to, const std::vector<const Person*>& bearers, int age) {
        // A phrase is met again at each of its words, as "seven-year-old" is within "fifty-seven-year-old".
        if (std::exchange(held_to_, to.words_left()) == to.words_left()) return;
        const auto may_be = [&](const Person* person) {
            const auto born = person->date_of(Trait::born);
            const auto died = person->date_of(Trait::died);
            const auto fits_in = [&](const Period& time) { return ages_during(time, *born).include(age); };
            return !born || fits_in(*today_) || (died && fits_in(*died)) ||
                   std::ranges::any_of(other_times_, fits_in);
        };
        if (std::ranges::any_of(bearers, may_be)) return;
        const Person& person = *bearers.front();
        report(from, to,
               fmt::format("{} is {} on {}", person.name,
                           write_ages(ages_during(*today_, *person.date_of(Trait::born))),
                           write_date(day_of(today_->first))),
               "give the paper an `as of` date");
    }

    const Story& story_;
    std::vector<Problem>& problems_;
    // By full name, first name, surname and alias.
    std::map<std::string, std::vector<const Person*>> bearers_;

    const Passage* passage_ = nullptr;
    std::optional<std::size_t> held_to_;
    std::optional<Period> today_;
    // The years that the passage names, or that its case looks back to.
    std::vector<Period> other_times_;
};

}  // namespace

void check_prose(const Story& story, std::span<const Person> people, std::vector<Problem>& problems) {
    ProseChecker checker(story, people, problems);
    for (const Passage& passage : story.passages) checker.check(passage);
}

}  // namespace inquest::casefile
