#include "games/casefile/rules/reporting.hpp"

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"

namespace inquest::casefile {
namespace {

// A word that the team has not come across and one that does not exist get the same answer.
Refusable<> check_words(const State& state, const Puzzle& puzzle, const std::vector<std::string>& words) {
    const std::size_t blanks = puzzle.asked.sentence ? puzzle.gaps.size() : 0;
    if (words.size() != blanks || blanks == 0) return refuse("has {} blanks, not {}.", blanks, words.size());
    for (std::size_t at = 0; at < blanks; ++at) {
        const std::vector<Candidate>& candidates = puzzle.gaps[at].candidates;
        const auto word = std::ranges::find(candidates, words[at], &Candidate::text);
        if (word == candidates.end() || (word->mentions & state.seen).none())
            return refuse("does not offer {} for blank {}.", in_quotes(words[at]), at + 1);
    }
    return {};
}

Refusable<> check_citations(const State& state, const Asked& asked, const std::vector<std::string>& names) {
    Pages cited;
    for (const std::string& name : names) {
        const auto page = held_paper(state, name);
        if (!page) return refuse("cites {}, which you have not read.", in_quotes(name));
        cited.set(*page);
    }
    const int most = asked.citing ? asked.citing->most : 0;
    if (count_cards(*state.file, cited) > most) return refuse("may cite {} papers at most.", most);
    return {};
}

// A refusal here is the end of a sentence that starts with the question's number.
Refusable<> check_answer(const State& state, const Puzzle& puzzle, const Answer& answer) {
    if (answer.option && (*answer.option < 0 || *answer.option >= std::ssize(puzzle.asked.options)))
        return refuse("has no option {}.", *answer.option);
    if (answer.words) {
        if (auto fit = check_words(state, puzzle, *answer.words); !fit) return fit;
    }
    return answer.cites ? check_citations(state, puzzle.asked, *answer.cites) : Refusable<>();
}

std::vector<Asked> asked_in(std::span<const Puzzle> puzzles) {
    std::vector<Asked> questions(puzzles.size());
    std::ranges::transform(puzzles, questions.begin(), &Puzzle::asked);
    return questions;
}

}  // namespace

std::span<const Puzzle> shown_puzzles(const State& state) {
    const std::vector<Puzzle>& all = state.file->puzzles;
    return {all.begin(), std::ranges::upper_bound(all, all[state.locked.size()].part, {}, &Puzzle::part)};
}

std::vector<logic::WordList> words_on_offer(const State& state) {
    std::vector<logic::WordList> lists;
    for (const Puzzle& puzzle : shown_puzzles(state)) {
        for (std::size_t at = 0; puzzle.asked.sentence && at < puzzle.gaps.size(); ++at) {
            const std::string& name = puzzle.asked.sentence->blanks[at];
            if (std::ranges::count(lists, name, &logic::WordList::name) > 0) continue;
            std::vector<std::string>& words = lists.emplace_back(logic::WordList{name}).words;
            for (const Candidate& word : puzzle.gaps[at].candidates) {
                if ((word.mentions & state.seen).any()) words.push_back(word.text);
            }
            std::ranges::sort(words, {}, content::name_key);
        }
    }
    return lists;
}

Refusable<> check_answers(const State& state, const std::vector<Answer>& answers) {
    if (state.phase != Phase::reporting) return refuse("The final report opens when the investigation ends.");
    const auto puzzles = shown_puzzles(state);
    if (answers.size() != puzzles.size())
        return refuse("The report takes {} answers, not {}.", puzzles.size(), answers.size());
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
        if (at < state.locked.size() && answers[at] != state.locked[at])
            return refuse("Question {} is locked, so its answer cannot change.", at + 1);
        if (const auto fit = check_answer(state, puzzles[at], answers[at]); !fit)
            return refuse("Question {} {}", at + 1, fit.error().reason);
    }
    return {};
}

std::vector<int> picks_of(const Puzzle& puzzle, const Answer& answer) {
    if (answer.option) return {*answer.option};
    std::vector<int> picks;
    for (std::size_t at = 0; answer.words && at < answer.words->size(); ++at) {
        const std::vector<Candidate>& candidates = puzzle.gaps[at].candidates;
        picks.push_back(std::ranges::find(candidates, (*answer.words)[at], &Candidate::text) -
                        candidates.begin());
    }
    return picks;
}

Answer right_answer(const Puzzle& puzzle) {
    if (!puzzle.asked.sentence) return {puzzle.gaps.front().answer};
    std::vector<std::string> words(puzzle.gaps.size());
    std::ranges::transform(puzzle.gaps, words.begin(), [](const Gap& gap) { return gap.right().text; });
    return {.words = words};
}

void ActionRunner::open_final_report() {
    const auto shown = shown_puzzles(state_);
    tell(FinalReportOpened{*state_.ending, asked_in(shown),
                           static_cast<int>(file_.puzzles.size() - shown.size())});
}

void ActionRunner::play(const Lock& lock) {
    state_.locked = lock.answers;
    const auto shown = shown_puzzles(state_);
    tell(MoreQuestions{asked_in(shown.subspan(lock.answers.size())),
                       static_cast<int>(file_.puzzles.size() - shown.size())});
}

}  // namespace inquest::casefile
