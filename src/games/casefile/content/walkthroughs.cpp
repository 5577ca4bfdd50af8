#include <fmt/ranges.h>
#include <algorithm>
#include <cctype>

#include "content/names.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "core/variant.hpp"
#include "games/casefile/content/reading.hpp"
#include "games/casefile/rules/confronting.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t most_walkthroughs = 31;
const std::vector<std::string> surnames{"Haddad", "Brandt", "Okonjo", "Lindqvist", "Maddox"};

// What follows the verb, if the step starts with it in any case.
std::optional<std::string> after(const std::string& step, std::string_view verb) {
    if (step.size() <= verb.size() || step[verb.size()] != ' ' ||
        content::name_key(step.substr(0, verb.size())) != content::name_key(verb))
        return std::nullopt;
    return step.substr(verb.size() + 1);
}

Action read_action(Draft& draft, const Field& given) {
    const std::string step = given.line(longest_title);
    const auto paper = [&](std::string_view name, const Wanted& wanted) {
        const auto page = draft.find(name, wanted, given.origin());
        return page ? draft.file.paper(*page) : Paper{};
    };
    const auto lead = [&](std::string_view name) { return paper(name, a_lead).lead.value_or(0); };

    if (step.empty() || std::isdigit(static_cast<unsigned char>(step.front())) != 0)
        return Follow{lead(step)};
    if (content::name_key(step) == "report") return WriteReport{};
    if (content::name_key(step) == "favour" || content::name_key(step) == "favor") return Favour{};
    if (const auto name = after(step, "dig")) return Dig{lead(*name)};
    if (const auto name = after(step, "second look")) return SecondLook{lead(*name)};
    if (const auto name = after(step, "choose")) return Choose{paper(*name, a_lead_or_record).name};
    if (const auto name = after(step, "do")) return Perform{paper(*name, an_action).name};
    if (const auto name = after(step, "improvise"))
        return Improvise{
            static_cast<Skill>(draft.find_among(*name, skill_names, "skill", given.origin()).value_or(0))};
    if (const auto name = after(step, "rally"))
        return Rally{static_cast<Investigator>(
            draft.find_among(*name, surnames, "investigator", given.origin()).value_or(0))};
    given.report(fmt::format("{} is not a step.", in_quotes(step)),
                 "Write a lead's number, or start with dig, choose, report, do, confront, second look, "
                 "favour, improvise or rally.");
    return EndDay{};
}

Walkthrough::Step read_step(Draft& draft, const Field& given) {
    const auto name = after(given.line(longest_title), "confront");
    if (!name) return {read_action(draft, given), given.origin()};
    const auto page = draft.find(*name, a_confrontation, given.origin());
    const std::vector<Confrontation>& all = draft.file.confrontations;
    return {Confront{}, given.origin(),
            std::ranges::find(all, page.value_or(0), &Confrontation::page) - all.begin()};
}

std::string write_step(const Case& file, const Action& action) {
    const std::string step = match(
        action, [](const Follow& follow) { return std::to_string(follow.lead); },
        [](const Dig& dig) { return fmt::format("dig {}", dig.lead); },
        [](const SecondLook& look) { return fmt::format("second look {}", look.lead); },
        [](const Choose& choose) { return "choose " + choose.paper; },
        [](const Perform& perform) { return "do " + perform.action; },
        [&](const Confront& confront) {
            return "confront " + file.paper(confrontation_of(file, confront).page).name;
        },
        [](const Improvise& improvise) { return "improvise " + skill_names[token_of(improvise.skill)]; },
        [](const Rally& rally) { return "rally " + surnames[static_cast<int>(rally.investigator)]; },
        [&](const auto& /*plain*/) { return std::string(is<Favour>(action) ? "favour" : "report"); });
    return step.find_first_of(",:#[]{}?\"") == std::string::npos ? step : encode(step).text;
}

}  // namespace

void read_walkthroughs(Draft& draft) {
    for (const auto& [name, days] : draft.entries("walkthroughs")) {
        if (draft.file.walkthroughs.size() == most_walkthroughs)
            return name.report(fmt::format("A case has {} walkthroughs at most.", most_walkthroughs),
                               "One for each team is enough.");
        Walkthrough walkthrough{name.line(longest_name), name.origin()};
        std::optional<Origin> yesterday;
        for (const Field& day : days.items()) {
            if (!day.is_list())
                day.report("This should be one day's steps.",
                           "Write each day as `- [101, dig 101, report]`.");
            if (yesterday) walkthrough.steps.push_back({EndDay{}, *yesterday});
            yesterday = day.origin();
            for (const Field& step : day.items()) walkthrough.steps.push_back(read_step(draft, step));
        }
        draft.file.walkthroughs.push_back(std::move(walkthrough));
    }
}

std::string write_walkthrough(const Case& file, const std::string& name, const std::vector<Action>& plan) {
    std::vector<std::vector<std::string>> days(1);
    for (const Action& action : plan) {
        if (is<EndDay>(action)) {
            days.emplace_back();
        } else {
            days.back().push_back(write_step(file, action));
        }
    }
    std::string text = fmt::format("  {}:\n", name);
    for (const auto& steps : days) text += fmt::format("    - [{}]\n", fmt::join(steps, ", "));
    return text;
}

}  // namespace inquest::casefile
