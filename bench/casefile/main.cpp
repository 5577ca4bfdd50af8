// Times the check of each bundled case, and the marking of a report that cites a proof for every answer.

#include <fmt/format.h>
#include <algorithm>
#include <chrono>

#include "content/library.hpp"
#include "games/casefile/casefile.hpp"
#include "games/casefile/content/check/check.hpp"
#include "games/casefile/game.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/rules/reporting.hpp"
#include "games/casefile/rules/verdict.hpp"

namespace inquest::casefile {
namespace {

constexpr double check_budget = 2000;
constexpr double marking_budget = 100;

// The median of five rounds, in milliseconds.
template <class Task>
double time_of(Task task) {
    std::array<double, 5> times{};
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        if (!task()) throw std::runtime_error("The case fails.");
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

bool measure(const Work& work) {
    const Case file = Casefile::load(std::span(&work, 1), {}).value();
    const ContentFormat& format = *game().authoring().format("case");
    const double check = time_of([&] {
        format.warn(work.folder(), work.entry);
        return format.inspect(work.folder(), work.entry).problems.empty() &&
               format.prove(work.folder(), work.entry).empty();
    });

    State end = opened_by(file, everyone);
    end.seen.set();
    std::vector<Answer> answers;
    for (const Puzzle& puzzle : file.puzzles) {
        answers.push_back(right_answer(puzzle));
        if (puzzle.asked.citing) answers.back().cites = names_of(file, puzzle.evidence.front().pages);
    }
    const double marking = time_of([&] { return judge(end, answers).passed; });
    fmt::print("| {} | {} | {} | {:.0f} ms | {:.1f} ms |\n", file.scene.title, file.leads.size(),
               file.premises.size(), check, marking);
    return check < check_budget && marking < marking_budget;
}

}  // namespace
}  // namespace inquest::casefile

int main() try {
    using namespace inquest;
    const std::array<const Game*, 1> just_casefile{&casefile::game()};
    const auto library = content::Library::bundled(just_casefile);
    fmt::print("| Case | Leads | Formulas | Check | Marking |\n|---|--:|--:|--:|--:|\n");
    bool in_budget = true;
    for (const auto& listing : library.listings()) {
        if (listing.kind == "case")
            in_budget =
                casefile::measure(library.find("casefile", {"case", listing.id}).value()) && in_budget;
    }
    return in_budget ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
