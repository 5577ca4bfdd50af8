// What is probably a mistake in a case, though it can be played and won.

#include <algorithm>
#include <map>

#include "content/mentions.hpp"
#include "content/names.hpp"
#include "core/cancellation.hpp"
#include "core/text.hpp"
#include "games/casefile/bots/random_work.hpp"
#include "games/casefile/content/check/check.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"
#include "games/casefile/rules/reporting.hpp"
#include "games/casefile/rules/verdict.hpp"

namespace inquest::casefile {
namespace {

using Warnings = std::vector<Problem>;

// A motive is often put in new words, so only a name, or an option among others that are quoted, must appear.
bool should_be_mentioned(const Puzzle& puzzle, const content::Stems& papers) {
    const std::string ask = content::name_key(puzzle.asked.ask);
    if (ask.starts_with("who") || ask.starts_with("where") || ask.starts_with("which")) return true;
    const auto is_quoted = [&](const std::string& option) {
        return content::has_all(papers, content::stems_of(option));
    };
    return 2 * std::ranges::count_if(puzzle.asked.options, is_quoted) >= std::ssize(puzzle.asked.options);
}

void warn_of_answers(const Case& file, Warnings& warnings) {
    content::Stems papers;
    for (const Page& page : file.pages) papers.merge(content::stems_of(words_in(page.paper)));
    for (const Trace& trace : file.traces)
        papers.merge(content::stems_of(trace.signature.person.value_or("")));
    const std::string opening = words_in(file.paper(briefing));
    for (const Puzzle& puzzle : file.puzzles) {
        const Asked& asked = puzzle.asked;
        if (asked.sentence) continue;
        const int answer = puzzle.gaps.front().answer;
        const content::Stems marks = content::marks_of(asked.options, answer);
        if (!marks.empty() && !content::has_any(papers, marks) && should_be_mentioned(puzzle, papers)) {
            warnings.push_back(problem_at(
                puzzle.origin,
                fmt::format("The answer {} appears in no paper.", in_quotes(asked.options[answer])),
                "Mention it in a lead or a record, or correct the answer."));
        }
        if (const auto sentence = content::find_giveaway(opening, asked.ask, asked.options, answer)) {
            warnings.push_back(problem_at(file.pages[briefing].origin,
                                          fmt::format("The briefing seems to state the answer to {}: {}",
                                                      in_quotes(asked.ask), in_quotes(*sentence)),
                                          "Leave that for the team to find out."));
        }
    }
}

void warn_of_blanks(const Case& file, Warnings& warnings) {
    constexpr int fewest_words = 4;
    for (const Puzzle& puzzle : file.puzzles) {
        for (std::size_t at = 0; puzzle.asked.sentence && at < puzzle.gaps.size(); ++at) {
            const auto offered = std::ranges::count_if(
                puzzle.gaps[at].candidates, [](const Candidate& word) { return word.mentions.any(); });
            if (offered >= fewest_words) continue;
            warnings.push_back(problem_at(
                puzzle.origin,
                fmt::format("The papers mention only {} words for the blank <{}>, so trying one pays.",
                            offered, puzzle.asked.sentence->blanks[at]),
                "Add more to its set, and mention them."));
        }
    }
}

// The chance of each total, with every answer picked at random.
std::map<int, double> points_from_guessing(const Case& file) {
    std::map<int, double> chances{{0, 1}};
    for (const Puzzle& puzzle : file.puzzles) {
        double right = 1;
        for (const Gap& gap : puzzle.gaps) right /= static_cast<double>(gap.candidates.size());
        std::map<int, double> next;
        for (const auto& [points, chance] : chances) {
            next[points + puzzle.asked.points] += chance * right;
            next[points + wrong_answer_points] += chance * (1 - right);
        }
        chances = std::move(next);
    }
    return chances;
}

int points_from_random_leads(State state, Rng& rng) {
    constexpr int most_actions = 1000;
    for (int taken = 0; taken < most_actions && state.phase != Phase::reporting; ++taken) {
        throw_if_cancelled();
        const bool investigating = state.phase == Phase::investigating;
        const auto hours_left =
            investigating ? std::optional(state.scene().day_ends - state.hour) : std::nullopt;
        ActionRunner(state).take(random_work(allowed_actions(state), hours_left, rng));
    }
    return judge(state, {}).score;
}

// A team may guess at once, or after following leads at random. The better of the two counts.
void warn_of_guessing(const Case& file, Warnings& warnings) {
    constexpr int plays = 100;
    constexpr double most_luck = 0.1;
    const std::map<int, double> guesses = points_from_guessing(file);
    const auto chance_with = [&](int earned) {
        double passing = 0;
        for (const auto& [points, chance] : guesses)
            passing += earned + points >= file.scene.pass_mark ? chance : 0;
        return passing;
    };
    Rng rng{Seed{}};
    double after_leads = 0;
    for (int play = 0; play < plays; ++play)
        after_leads += chance_with(points_from_random_leads(opened_by(file, everyone), rng)) / plays;
    if (const double luck = std::max(chance_with(0), after_leads); luck > most_luck + 1e-9) {
        warnings.push_back(problem_at(
            file.pass_mark_origin,
            fmt::format("Random play and guessing reach the pass mark {:.0f}% of the time.", 100 * luck),
            "Raise the pass mark, or give the questions more options."));
    }
}

// It tries a team that knows nothing and each that has one answer, having read everything and nothing.
void warn_of_endings(const Case& file, Warnings& warnings) {
    for (int known = -1; known < std::ssize(file.puzzles); ++known) {
        std::vector<Answer> answers(file.puzzles.size());
        if (known >= 0) answers[known] = right_answer(file.puzzles[known]);
        for (const bool has_read : {false, true}) {
            State end = opened_by(file, everyone);
            if (has_read) end.seen.set();
            end.verdict = judge(end, answers);
            if (end.verdict->passed || !epilogue_of(end).empty()) continue;
            warnings.push_back(problem_at(file.epilogues_origin,
                                          "A losing team may have no epilogue to read.",
                                          "Add one with `outcome: failed`."));
            return;
        }
    }
}

}  // namespace

std::vector<Problem> find_slips(const Case& file) {
    Warnings warnings;
    warn_of_answers(file, warnings);
    warn_of_blanks(file, warnings);
    warn_of_guessing(file, warnings);
    warn_of_endings(file, warnings);
    return warnings;
}

}  // namespace inquest::casefile
