// The end of a case: its score, its epilogue and its spoilers.

#include "games/casefile/rules/verdict.hpp"

#include <algorithm>

#include "games/casefile/casefile.hpp"
#include "games/casefile/rules/action_runner.hpp"

namespace inquest::casefile {
namespace {

bool fits(const Epilogue& epilogue, const State& state) {
    const Verdict& verdict = *state.verdict;
    const auto right = [&](int puzzle) { return verdict.marks[puzzle].right; };
    const auto given = [&](std::pair<int, int> answer) {
        return verdict.marks[answer.first].answer.option == answer.second;
    };
    return epilogue.passed.value_or(verdict.passed) == verdict.passed &&
           std::ranges::all_of(epilogue.right, right) && std::ranges::none_of(epilogue.wrong, right) &&
           std::ranges::all_of(epilogue.answered, given) && (epilogue.seen & ~state.seen).none() &&
           (epilogue.unseen & state.seen).none();
}

}  // namespace

Verdict judge(const State& state, const std::vector<Answer>& answers) {
    Verdict verdict{.stress = state.pool[stress]};
    for (const NamedMatch& named : state.file->matches)
        verdict.match_points += state.seen[named.page] ? named.points : 0;
    verdict.score = verdict.match_points - verdict.stress;
    for (std::size_t at = 0; at < answers.size(); ++at) {
        const Puzzle& puzzle = state.file->puzzles[at];
        Mark mark{answers[at], answers[at].option == puzzle.answer};
        if (answers[at].option) mark.points = mark.right ? puzzle.asked.points : wrong_answer_points;
        verdict.score += verdict.marks.emplace_back(mark).points;
    }
    verdict.passed = verdict.score >= state.scene().pass_mark;
    return verdict;
}

Text epilogue_of(const State& state) {
    Text text;
    for (const Epilogue& epilogue : state.file->epilogues) {
        if (fits(epilogue, state)) text.insert(text.end(), epilogue.text.begin(), epilogue.text.end());
    }
    return text;
}

std::optional<Result> Casefile::result(const State& state) {
    if (!state.verdict) return std::nullopt;
    Result result{.turns = state.turns, .score = state.verdict->score, .case_title = state.scene().title};
    for (Seat seat = 0; state.verdict->passed && seat < state.seats; ++seat) result.winners.push_back(seat);
    return result;
}

Refusable<Review> Casefile::review(const State& last, const Events<Event>& /*events*/) {
    const Case& file = *last.file;
    Review review{file.debrief};
    for (const Puzzle& puzzle : file.puzzles) {
        Solution& solution = review.solutions.emplace_back(Solution{puzzle.asked, puzzle.answer});
        for (const Evidence& evidence : puzzle.evidence) {
            auto& names = solution.evidence.emplace_back();
            for (const PageId page : file.list(evidence.pages)) names.push_back(file.paper(page).name);
        }
    }
    for (const PageId page : file.list(~last.seen)) {
        if (is_shown(file.paper(page))) review.unread.push_back(file.paper(page));
    }
    return review;
}

}  // namespace inquest::casefile
