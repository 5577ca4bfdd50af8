// The end of a case: its score, its epilogue and its spoilers.

#include "games/casefile/rules/verdict.hpp"

#include <algorithm>

#include "games/casefile/casefile.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/proof/prover.hpp"
#include "games/casefile/rules/reporting.hpp"

namespace inquest::casefile {
namespace {

bool fits(const Epilogue& epilogue, const State& state) {
    const Verdict& verdict = *state.verdict;
    const auto right = [&](int puzzle) { return verdict.marks[puzzle].right; };
    const auto given = [&](const Epilogue::Picked& picked) {
        const auto picks = picks_of(state.file->puzzles[picked.puzzle], verdict.marks[picked.puzzle].answer);
        return !picks.empty() && picks[picked.gap] == picked.candidate;
    };
    return epilogue.passed.value_or(verdict.passed) == verdict.passed &&
           std::ranges::all_of(epilogue.right, right) && std::ranges::none_of(epilogue.wrong, right) &&
           std::ranges::all_of(epilogue.answered, given) && (epilogue.seen & ~state.seen).none() &&
           (epilogue.unseen & state.seen).none();
}

Proof weigh_citations(const State& state, const Puzzle& puzzle, const Answer& answer) {
    const Case& file = *state.file;
    Pages cited = granted_pages(file) | (uncited_pages(file) & state.seen);
    for (const std::string& name : answer.cites.value_or(std::vector<std::string>{}))
        cited |= covered_by(file, *file.find_page(name)) & state.seen;

    Proof proof{.since = state.known_since[&puzzle - file.puzzles.data()]};
    if (puzzle.has_logic()) {
        Prover prover(file);
        proof.holds = prover.forces(cited, puzzle);
        proof.rivals = prover.rivals(cited, puzzle, state.seen);
    } else {
        proof.holds = has_evidence(puzzle, cited);
    }
    if (const auto nearest = evidence_nearest_first(puzzle, state.seen, cited);
        !proof.holds && !nearest.empty()) {
        proof.unread = count_cards(file, nearest.front() & ~state.seen);
        if (proof.unread == 0) proof.enough = names_of(file, nearest.front());
    }
    return proof;
}

Mark mark_answer(const State& state, const Puzzle& puzzle, const Answer& answer) {
    const std::vector<int> picks = picks_of(puzzle, answer);
    Mark mark{answer, std::ranges::equal(picks, puzzle.gaps, {}, {}, &Gap::answer)};
    if (!picks.empty()) mark.points = mark.right ? puzzle.asked.points : wrong_answer_points;
    if (!mark.right || !puzzle.asked.citing) return mark;
    mark.proof = weigh_citations(state, puzzle, answer);
    if (mark.proof->holds) mark.points += puzzle.asked.citing->points;
    return mark;
}

Solution solve(const State& last, const Puzzle& puzzle) {
    constexpr std::size_t most_derived = 4;
    const Answer right = right_answer(puzzle);
    Solution solution{
        puzzle.asked, right.option, right.words, {}, last.known_since[&puzzle - last.file->puzzles.data()]};
    for (const Pages& line : evidence_nearest_first(puzzle, last.seen, last.seen)) {
        if (puzzle.has_logic() && solution.evidence.size() == most_derived) break;
        solution.evidence.push_back(names_of(*last.file, line));
    }
    return solution;
}

}  // namespace

int early_points(const State& state) {
    constexpr int hours_for_a_point = 4;
    const Scene& scene = state.scene();
    const int hours_left = (scene.days - state.day) * (scene.day_ends - scene.day_starts) +
                           std::max(0, scene.day_ends - state.hour);
    return std::min(hours_left / hours_for_a_point, scene.points.early);
}

Verdict judge(const State& state, const std::vector<Answer>& answers) {
    Verdict verdict{.stress = state.pool[stress]};
    for (const NamedMatch& named : state.file->matches)
        verdict.match_points += state.seen[named.page] ? named.points : 0;
    bool solved = true;
    for (const Puzzle& puzzle : state.file->puzzles) {
        const std::size_t at = verdict.marks.size();
        const Mark mark = mark_answer(state, puzzle, at < answers.size() ? answers[at] : Answer{});
        solved = solved && (!puzzle.asked.main || (mark.right && (!mark.proof || mark.proof->holds)));
        verdict.score += verdict.marks.emplace_back(mark).points;
    }
    if (solved && state.ending == Ending::by_choice) verdict.early_points = early_points(state);
    verdict.score += verdict.match_points + verdict.early_points - verdict.stress;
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
    for (const Puzzle& puzzle : file.puzzles) review.solutions.push_back(solve(last, puzzle));
    for (const PageId page : file.list(~last.seen)) {
        if (is_shown(file.paper(page))) review.unread.push_back(file.paper(page));
    }
    if (file.scene.has_replay) review.replay = file.replay;
    return review;
}

}  // namespace inquest::casefile
