#include "games/casefile/rules/hints.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/text.hpp"
#include "core/variant.hpp"
#include "games/casefile/content/check/check.hpp"
#include "games/casefile/content/check/search.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"
#include "games/casefile/rules/confronting.hpp"

namespace inquest::casefile {
namespace {

// A hint is worked out while the table waits, and again whenever its log is replayed.
constexpr int hint_effort = 600;

HintGiven hint_at_lead(const State& state, const Lead& lead, int step) {
    const Paper& front = state.file->paper(lead.front);
    if (step == 1) {
        return {step, front.place ? fmt::format("One of the leads under “{}” is still worth its hours.",
                                                state.scene().at(*front.place).name)
                                  : "A lead that needs no journey is still worth its hours."};
    }
    if (step == hint_steps)
        return {step, fmt::format("Follow lead {}: {}.", lead.number, front.title), lead.number};
    if (!lead.hint.empty()) return {step, lead.hint};
    for (PageId page = 0; page < state.file->page_count(); ++page) {
        const Paper& paper = state.file->paper(page);
        if (state.seen[page] && is_shown(paper) &&
            std::ranges::count(state.file->pages[page].then.opens, lead.front) > 0)
            return {step, fmt::format("You came upon it in {}.", describe(paper))};
    }
    return {step, "It is on your board already."};
}

HintGiven hint_at_back(const State& state, const Lead& lead, int step) {
    if (step == 1) return {step, "A lead that you have followed has more to tell."};
    if (step == hint_steps) return {step, fmt::format("Dig into lead {}.", lead.number), lead.number};
    return {step, fmt::format("It takes {}.", state.scene().tokens[token_of(*lead.back->skill)].name)};
}

HintGiven hint_at_action(const State& state, const OwnAction& own, int step) {
    if (step == 1) return {step, "Something other than a lead is worth doing."};
    if (step == hint_steps) return {step, fmt::format("Try this: {}.", state.file->paper(own.page).name)};
    return {step, "This case has actions of its own."};
}

HintGiven hint_at_testimony(const State& state, const Confrontation& lie, const Confront& way, int step) {
    const Case& file = *state.file;
    const std::string& name = file.witnesses[lie.witness].name;
    if (step == 1) return {step, "Something that a witness has told you does not fit a paper that you hold."};
    if (step < hint_steps) return {step, fmt::format("Read again what {} said.", name)};
    const auto& line = std::get<Speech>(file.paper(*file.find_page(way.paper)).text[way.line]);
    return {step,
            fmt::format("Confront {} with {}, at “{}”", name, describe(file.paper(*file.find_page(way.with))),
                        tidy_line(words_in(Paragraph{line.spans})))};
}

// What the team could prove already, and since when. It names no question, as those are still secret.
std::string news_of_proof(const State& state) {
    int asked = 0;
    int proved = 0;
    std::pair<int, int> latest;
    for (std::size_t at = 0; at < state.known_since.size(); ++at) {
        const Asked& question = state.file->puzzles[at].asked;
        if (!question.main || !question.citing) continue;
        ++asked;
        if (const auto& since = state.known_since[at]) {
            ++proved;
            latest = std::max(latest, std::pair(since->day, since->hour));
        }
    }
    if (proved == 0) return "";
    return fmt::format(
        " Since {}:00 on day {}, your papers have been enough to prove {}.", latest.second % 24, latest.first,
        proved == asked ? "every main answer" : fmt::format("{} of the {} main answers", proved, asked));
}

// The first step of the plan that the team can already see on its desk.
std::optional<HintGiven> hint_from(const State& state, const std::vector<Action>& plan, int step) {
    const Case& file = *state.file;
    const auto dig = [&](int number) {
        const Lead& lead = *file.find_lead(number);
        return state.seen[lead.front] ? std::optional(hint_at_back(state, lead, step)) : std::nullopt;
    };
    bool later = false;
    for (const Action& action : plan) {
        later = later || is<EndDay>(action);
        std::optional<HintGiven> hint = match(
            action,
            [&](const Follow& follow) {
                const Lead& lead = *file.find_lead(follow.lead);
                return state.open[lead.front] ? std::optional(hint_at_lead(state, lead, step)) : std::nullopt;
            },
            [&](const Dig& deeper) { return dig(deeper.lead); },
            [&](const SecondLook& look) { return dig(look.lead); },
            [&](const Perform& perform) {
                const OwnAction& own = *file.find_action(perform.action);
                return on_offer(state, own) ? std::optional(hint_at_action(state, own, step)) : std::nullopt;
            },
            [&](const Confront& confront) {
                const Confrontation& lie = confrontation_of(file, confront);
                const auto way = way_to_open(state, lie);
                return way ? std::optional(hint_at_testimony(state, lie, *way, step)) : std::nullopt;
            },
            [](const auto& /*other*/) { return std::optional<HintGiven>(); });
        if (hint && later && step == 1) hint->text += " Leave it for another day.";
        if (hint) return hint;
    }
    return std::nullopt;
}

HintGiven hint_at_work(const State& state, int step) {
    const Case& file = *state.file;
    // A team that can no longer solve the whole case may still answer one more question.
    std::vector<Goal> goals{winning_goal(file)};
    for (const bool main : {true, false}) {
        for (const Puzzle& puzzle : file.puzzles) {
            if (puzzle.asked.main == main && !puzzle.evidence.empty())
                goals.push_back({{want_of(file, puzzle)}});
        }
    }
    for (const Goal& goal : goals) {
        const Search found = search(state, goal, hint_effort);
        if (const auto hint = found.plan ? hint_from(state, *found.plan, step) : std::nullopt) return *hint;
    }
    return {step, "No lead stands out in the time that is left. Read again what you have."};
}

}  // namespace

HintGiven hint_step(const State& state, int step) {
    HintGiven hint = hint_at_work(state, step);
    if (step == 1) hint.text += news_of_proof(state);
    return hint;
}

}  // namespace inquest::casefile
