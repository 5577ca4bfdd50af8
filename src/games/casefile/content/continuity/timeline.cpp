// Who can have been where.

#include <algorithm>
#include <map>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/continuity/map.hpp"

namespace inquest::casefile {
namespace {

using content::name_key;
using Problems = std::vector<Problem>;

// For certain: two things that happened on one day, at no stated time, may have been hours apart.
bool coincide(const Happening& one, const Happening& other) {
    const bool same_minute =
        one.start.first == one.end.last && one.start == other.start && one.end == other.end;
    return same_minute || (one.start.last < other.end.first && other.start.last < one.end.first);
}

void check_alive(const Happening& event, const Mention& who, const Person& person, Problems& problems) {
    const auto report = [&](const char* state) {
        problems.push_back(problem_at(
            who.origin, fmt::format("{} is {} at this time ({}).", person.name, state, event.when.text),
            "Change the date here or in the cast, or take the name out."));
    };
    if (const auto born = person.date_of(Trait::born); born && event.start.last < born->first)
        report("not yet born");
    if (const auto died = person.date_of(Trait::died); died && event.end.first > died->last)
        report("already dead");
}

}  // namespace

void check_timeline(std::span<const Story> stories, std::span<const Person> people, Cast cast,
                    Problems& problems) {
    Map map;
    for (const Story& story : stories) map.add(story, problems);

    std::map<std::string, std::vector<const Happening*>> diaries;
    const auto attend = [&](const Happening& event, const Mention& who) {
        const auto known = find_person(people, who.text);
        if (known) check_alive(event, who, people[*known], problems);
        if (!known && cast == Cast::whole) problems.push_back(stranger(who, people));

        auto& diary = diaries[name_key(known ? people[*known].name : who.text)];
        const auto clash = std::ranges::find_if(diary, [&](const Happening* other) {
            return coincide(event, *other) && map.are_apart(event.where, other->where);
        });
        if (clash != diary.end()) {
            problems.push_back(problem_at(
                who.origin,
                fmt::format("{} is in two places at once: {} here, and {} at {}.", who.text,
                            in_quotes(event.where), in_quotes((*clash)->where), cite((*clash)->when.origin)),
                "Change a time, or say in this case's `map` that one place is `in` the other."));
        }
        diary.push_back(&event);
    };
    for (const Story& story : stories) {
        for (const Happening& event : story.timeline) {
            if (problems.size() >= content::most_problems) return;
            for (const Mention& who : event.who) attend(event, who);
        }
    }
}

}  // namespace inquest::casefile
