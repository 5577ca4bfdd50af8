#include "games/casefile/content/continuity/story.hpp"

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::casefile {

std::optional<Period> Person::date_of(Trait trait) const {
    std::optional<Period> best;
    for (const Claim& claim : claims) {
        if (claim.trait != trait) continue;
        const Period date = *find_date(claim.text);
        if (!best || date.last - date.first < best->last - best->first) best = date;
    }
    return best;
}

std::optional<int> find_person(std::span<const Person> people, std::string_view name) {
    auto found = std::ranges::find(people, content::name_key(name),
                                   [](const Person& person) { return content::name_key(person.name); });
    if (found == people.end())
        found = std::ranges::find_if(
            people, [&](const Person& person) { return content::find_name(name, person.also).has_value(); });
    return found != people.end() ? std::optional(static_cast<int>(found - people.begin())) : std::nullopt;
}

Problem stranger(const Mention& name, std::span<const Person> people) {
    std::vector<std::string> names;
    for (const Person& person : people) names.push_back(person.name);
    return problem_at(name.origin, fmt::format("Nobody in the cast is called {}.", in_quotes(name.text)),
                      tidy_line("Add them under `cast`. " + content::suggest_name(name.text, names)));
}

std::vector<Problem> check_continuity(std::span<const Story> stories, Cast cast) {
    std::vector<Problem> problems;
    const std::vector<Person> people = gather_cast(stories, cast, problems);
    check_timeline(stories, people, cast, problems);
    for (const Story& story : stories) check_prose(story, people, problems);
    if (problems.size() > content::most_problems) problems.resize(content::most_problems);
    return problems;
}

}  // namespace inquest::casefile
