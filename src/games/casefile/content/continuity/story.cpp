#include "games/casefile/content/continuity/story.hpp"

#include <algorithm>

#include "content/mentions.hpp"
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

std::vector<Problem> check_samples(const Case& file, std::span<const Story> stories) {
    std::vector<Problem> problems;
    std::vector<Problem> reported_elsewhere;
    const std::vector<Person> people = gather_cast(stories, Cast::partial, reported_elsewhere);
    for (const Trace& trace : file.traces) {
        if (!trace.signature.person) continue;
        const std::string& label = *trace.signature.person;
        const auto one = find_person(people, label);
        const auto other = find_person(people, trace.source_name);
        // "Marsh" and "Dr Ada Marsh" may be one person.
        const content::Stems shown = content::stems_of(label);
        const content::Stems source = content::stems_of(trace.source_name);
        const bool alike = content::has_all(shown, source) || content::has_all(source, shown);
        if (one && other ? one == other : alike || content::name_key(label) == trace.source) continue;
        problems.push_back(problem_at(trace.origin,
                                      fmt::format("The `person` of this sample, {}, is not its `source`, {}.",
                                                  in_quotes(label), in_quotes(trace.source_name)),
                                      "Its matches would point to the wrong person. Correct one, or give a "
                                      "second name under `also` in this "
                                      "case's `cast`."));
    }
    return problems;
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
