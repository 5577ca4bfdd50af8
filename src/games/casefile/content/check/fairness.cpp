// The checks that play the case, under the same rules as a table.

#include <fmt/ranges.h>
#include <algorithm>

#include "core/cancellation.hpp"
#include "core/text.hpp"
#include "games/casefile/content/check/check.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"
#include "games/casefile/rules/confronting.hpp"

namespace inquest::casefile {
namespace {

// Positions for one search, and for all the searches of one check. They bound its time on any case.
constexpr int search_effort = 20'000;
constexpr int check_effort = 100'000;

std::string names_in_team(const Case& file, Roster roster) {
    if (roster == everyone) return "all five investigators";
    std::vector<std::string_view> names;
    for (int at = 0; at < investigator_count; ++at) {
        if (((roster >> at) & 1U) != 0) names.emplace_back(file.scene.investigators[at].name);
    }
    return fmt::format("{}{}", fmt::join(names, " with "), names.size() == 1 ? " alone" : "");
}

std::string shortfall(const State& state, const Goal& goal) {
    if (state.phase == Phase::choosing) return "It ends with a CHOOSE still to be made.";
    for (const Puzzle& puzzle : state.file->puzzles) {
        if (puzzle.asked.main && !has_gathered(state, want_of(*state.file, puzzle)))
            return why_unproved(*state.file, puzzle, state.seen);
    }
    return fmt::format("It scores {}, and the pass mark is {}.", points_towards(state, goal), *goal.points);
}

struct Failure {
    Origin at;
    std::string why;
};

std::optional<Failure> replay(State& state, const Walkthrough& walkthrough, const Goal& goal) {
    for (const Walkthrough::Step& step : walkthrough.steps) {
        throw_if_cancelled();
        const auto action = action_for(state, step);
        const auto may = action.and_then([&](const Action& found) { return allowed(state, found); });
        if (!may) return Failure{step.origin, may.error().reason};
        ActionRunner(state).take(*action);
    }
    if (has_reached(state, goal)) return std::nullopt;
    return Failure{walkthrough.origin, shortfall(state, goal)};
}

// Returns the last position of each play, for the evidence that it gathered.
std::vector<State> check_walkthroughs(const Case& file, std::vector<Problem>& problems) {
    constexpr auto search_for_one =
        "Run `inquest check --walkthrough` on the case to search for one that works.";
    if (file.walkthroughs.empty()) {
        problems.push_back(problem_at(file.origin, "The case has no walkthrough.", search_for_one));
        return {};
    }
    const Goal goal = winning_goal(file);
    std::vector<State> ends;
    std::vector<Roster> unserved;
    for (Roster roster = everyone; roster > 0; --roster) unserved.push_back(roster);
    std::vector<const Walkthrough*> working;
    const auto report = [&](const Walkthrough& walkthrough, Roster roster, const std::string& for_whom) {
        State state = opened_by(file, roster);
        const Failure failure = *replay(state, walkthrough, goal);
        problems.push_back(problem_at(failure.at,
                                      fmt::format("The walkthrough {} fails for {}. {}",
                                                  in_quotes(walkthrough.name), for_whom, failure.why),
                                      search_for_one));
    };
    for (const Walkthrough& walkthrough : file.walkthroughs) {
        bool works = false;
        for (Roster roster = everyone; roster > 0; --roster) {
            if (replay(ends.emplace_back(opened_by(file, roster)), walkthrough, goal)) continue;
            works = true;
            std::erase(unserved, roster);
        }
        works ? working.push_back(&walkthrough) : report(walkthrough, everyone, "every team");
    }
    if (unserved.empty()) return ends;
    for (const Walkthrough* walkthrough : working) {
        report(*walkthrough, unserved.front(),
               fmt::format("{}, and no walkthrough suits that team ({} of the {} teams have none)",
                           names_in_team(file, unserved.front()), unserved.size(), everyone));
    }
    return ends;
}

// The full team has every ability, and a smaller one has more tokens.
Search search_for_any_team(const Case& file, const Goal& goal, int& effort) {
    Carry every_plot_card;
    for (const Page& page : file.pages) {
        if (page.paper.kind == PaperKind::plot) every_plot_card.plot_cards.push_back(page.paper.name);
    }
    Search all{.complete = true};
    for (Roster roster = everyone; roster > 0 && !all.plan; --roster) {
        const int share = std::min(effort, roster == everyone ? search_effort / 4 : search_effort / 40);
        Search found = search(opened_by(file, roster, every_plot_card), goal, share);
        effort -= found.positions;
        all = {std::move(found.plan), all.complete && found.complete, all.positions + found.positions};
    }
    return all;
}

}  // namespace

State opened_by(const Case& file, Roster roster, const Carry& carried) {
    Team team;
    for (int at = 0; at < investigator_count; ++at)
        team[at] = {static_cast<Investigator>(at),
                    ((roster >> at) & 1U) != 0 ? std::optional(0) : std::nullopt};
    State state = new_investigation(borrow(file), team, std::make_shared<const Carry>(carried));
    ActionRunner(state).open_case();
    return state;
}

std::vector<Problem> check_play(const Case& file) {
    std::vector<Problem> problems;
    const std::vector<State> ends = check_walkthroughs(file, problems);
    int effort = check_effort;
    for (const Puzzle& puzzle : file.puzzles) {
        // Logic allows lines that no team can gather, so for such a question any one line is enough.
        const std::size_t lines = puzzle.has_logic() ? 1 : puzzle.evidence.size();
        for (const Evidence& evidence : std::span(puzzle.evidence).first(lines)) {
            const Want want = puzzle.has_logic() ? want_of(file, puzzle) : Want{{file.list(evidence.pages)}};
            if (std::ranges::any_of(ends, [&](const State& end) { return has_gathered(end, want); }))
                continue;
            // Only searches that fail use much, and those have been reported.
            if (effort <= 0 && !problems.empty()) return problems;
            const Search found = search_for_any_team(file, {{want}}, effort);
            if (found.plan) continue;
            problems.push_back(problem_at(
                evidence.origin,
                found.complete
                    ? fmt::format("No team can afford this evidence for {}.", in_quotes(puzzle.name))
                    : fmt::format(
                          "A search of {} positions found no team that can afford this evidence for {}.",
                          found.positions, in_quotes(puzzle.name)),
                "Look at its hours, tokens, Authority and CHOOSEs, or write a walkthrough that gathers it."));
        }
    }
    return problems;
}

Refusable<std::vector<Plan>> find_walkthroughs(const Case& file) {
    const Goal goal = winning_goal(file);
    std::vector<Plan> plans;
    // What works with the fewest tokens and no ability is likely to work for everyone.
    State plainest = opened_by(file, everyone);
    for (Member& member : plainest.team) member.seat.reset();
    if (Search found = search(plainest, goal, search_effort); found.plan)
        plans.push_back(*std::move(found.plan));

    int effort = check_effort;
    for (Roster roster = 1; roster <= everyone; ++roster) {
        const State start = opened_by(file, roster);
        if (std::ranges::any_of(plans, [&](const Plan& plan) { return achieves(start, plan, goal); }))
            continue;
        Search found = search(start, goal, effort);
        effort -= found.positions;
        if (found.complete) return refuse("There is no winning play for {}.", names_in_team(file, roster));
        if (!found.plan)
            return refuse("A search of {} positions found no winning play for {}.", found.positions,
                          names_in_team(file, roster));
        plans.push_back(*std::move(found.plan));
    }
    return plans;
}

}  // namespace inquest::casefile
