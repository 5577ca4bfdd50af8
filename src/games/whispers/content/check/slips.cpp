// What is probably a mistake in a case, though its logic is sound.

#include <algorithm>

#include "content/mentions.hpp"
#include "core/text.hpp"
#include "core/wording.hpp"
#include "games/whispers/content/check/fairness.hpp"
#include "games/whispers/reasoner.hpp"

namespace inquest::whispers {
namespace {

using content::problem_at;
using Warnings = std::vector<Problem>;

std::string text_of(const Prose& prose) {
    std::string words;
    for (const auto& paragraph : prose) {
        for (const Span& span : paragraph) words += span.text;
        words += '\n';
    }
    return words;
}

// Whether an answer may come of ruling out all the set's other members.
bool invites_elimination(const logic::World& world, int set) {
    return std::ranges::any_of(world.functions, [&](const logic::Function& function) {
        const bool is_matched = function.all_different && function.over == std::vector{set} &&
                                world.sets[set].size() == world.sets[function.range].size();
        return function.is_unknown() && (function.range == set || is_matched);
    });
}

// Plain numbers need no list, and times and letters may be given by their first and last.
bool goes_without_saying(const std::vector<std::string>& members, const std::vector<std::string>& unnamed) {
    const auto is_number = [](const std::string& member) {
        return member.find_first_not_of("0123456789") == std::string::npos;
    };
    const auto is_in_a_series = [](const std::string& member) {
        return member.size() == 1 || member.find_first_of("0123456789") != std::string::npos;
    };
    const auto is_an_end = [&](const std::string& member) {
        return member == members.front() || member == members.back();
    };
    const bool is_the_other_of_two = members.size() == 2 && unnamed.size() == 1;
    return is_the_other_of_two || members.front() == "first" || std::ranges::all_of(members, is_number) ||
           (std::ranges::all_of(members, is_in_a_series) && std::ranges::none_of(unnamed, is_an_end));
}

std::vector<std::string> unnamed_members(const std::vector<std::string>& members,
                                         const content::Stems& said) {
    std::vector<std::string> unnamed;
    for (int member = 0; member < std::ssize(members); ++member) {
        const content::Stems marks = content::marks_of(members, member);
        if (!marks.empty() && !content::has_any(said, marks) &&
            std::ranges::count(agents, members[member]) == 0)
            unnamed.push_back(members[member]);
    }
    return goes_without_saying(members, unnamed) ? std::vector<std::string>() : unnamed;
}

void warn_of_sets(const Case& file, Warnings& warnings) {
    const Page& prologue = file.scene.prologue;
    const content::Stems said =
        content::stems_of(text_of(prologue.text) + (prologue.picture ? prologue.picture->description : ""));
    const Language& language = file.scene.language;
    for (int set = agent_set + 1; set < std::ssize(language.sets); ++set) {
        const WordList& list = language.sets[set];
        const auto unnamed = unnamed_members(list.words, said);
        if (unnamed.empty() || !invites_elimination(language.world, set)) continue;
        warnings.push_back(
            problem_at(file.origins.prologue,
                       fmt::format("The prologue never names {}, of the set {}.", listed(unnamed, "or"),
                                   in_quotes(list.name)),
                       "The proof takes it that players know every member, so list them there."));
    }
}

// Hours on a clock, written as bare numbers, climb and then start again.
void warn_of_clock_numbers(const Case& file, Warnings& warnings) {
    const Language& language = file.scene.language;
    for (int set = agent_set + 1; set < std::ssize(language.sets); ++set) {
        const logic::Set& ranks = language.world.sets[set];
        const auto restart = std::ranges::is_sorted_until(ranks);
        if (restart == ranks.end() || !std::is_sorted(restart, ranks.end()) || ranks.back() > ranks.front() ||
            ranks.size() < 3)
            continue;
        const WordList& list = language.sets[set];
        warnings.push_back(problem_at(
            file.origins.sets,
            fmt::format("The set {} is of numbers, so {} comes before {} although it is listed later.",
                        in_quotes(list.name), list.words.back(), list.words.front()),
            "If they are times, write them as 12:00 and 1:00, which run in the order listed."));
    }
}

void warn_of_giveaways(const Case& file, Warnings& warnings) {
    for (int at = 0; at < riddle_count; ++at) {
        const Riddle& riddle = file.riddles[at];
        std::vector<std::string> options(riddle.options.size());
        std::ranges::transform(riddle.options, options.begin(), &Option::text);
        const auto sentence = content::find_giveaway(text_of(file.scene.prologue.text), riddle.ask, options,
                                                     file.solutions[at].answer);
        if (!sentence) continue;
        warnings.push_back(problem_at(file.origins.prologue,
                                      fmt::format("The prologue seems to state the answer to {}: {}",
                                                  in_quotes(riddle.ask), in_quotes(*sentence)),
                                      "Leave that for the players to find out."));
    }
}

void warn_of_bold_text(const Case& file, Warnings& warnings) {
    Reasoner reasoner(file.scene);
    const Claims all = reasoner.claims(file.facts());
    if (!reasoner.consistent(all)) return;
    for (Seat seat = 0; seat < agent_count; ++seat) {
        const Claims own = reasoner.claims(file.cards[seat].facts);
        for (const Statement& bold : bold_statements(file, seat)) {
            // What its own facts deny is an error, and not a warning.
            if (reasoner.allows(all, reasoner.claim(bold)) || !reasoner.allows(own, reasoner.claim(bold)))
                continue;
            warnings.push_back(
                problem_at(file.origins.cards[seat],
                           fmt::format("{}'s card says {} in bold, which the other cards deny.", agents[seat],
                                       in_quotes(file.scene.language.wording(bold))),
                           "People will take it for a fact, so reword it."));
        }
    }
}

}  // namespace

std::vector<Problem> find_slips(const Case& file) {
    Warnings warnings;
    warn_of_sets(file, warnings);
    warn_of_clock_numbers(file, warnings);
    warn_of_giveaways(file, warnings);
    warn_of_bold_text(file, warnings);
    return warnings;
}

}  // namespace inquest::whispers
