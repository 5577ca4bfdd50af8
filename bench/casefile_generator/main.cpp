// Generates Casefile cases, proves each again, and sets bots on them.
//
//     casefile_generator_bench [CASES [FIRST_SEED]]

#include <ctime>

#include "casefile_generator/shortcuts.hpp"
#include "games/casefile/content/generator/generator.hpp"
#include "games/casefile/content/reading.hpp"
#include "games/casefile/game.hpp"

namespace inquest::casefile {
namespace {

struct Trial {
    int difficulty = 0;
    std::vector<std::string> parts;
    double milliseconds = 0;
    int leads = 0;
    bool proved = false;
    bool logician_passed = false;
    bool random_passed = false;
    std::map<std::string, bool> shortcuts;
};
using Trials = std::vector<Trial>;

bool random_play_passes(const Work& work, const Seed& seed) {
    MatchPtr match =
        game().start({.players = std::vector<PlayerConfig>(1), .seed = seed}, {&work, 1}).value();
    while (!match->result()) match = match->after(Move{0, match->suggest(0, "random").value()}).value();
    return !match->result()->winners.empty();
}

Trial run_trial(std::uint64_t number, int difficulty) {
    const Seed seed = Seed::from_number(number);
    const std::clock_t start = std::clock();
    const auto work = generator::generate({.seed = seed, .difficulty = difficulty});
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (!work) throw std::runtime_error(fmt::format("Seed {}: {}", number, work.error().reason));

    const ContentFormat& format = *game().authoring().format("case");
    const Inspection found = format.inspect(work->folder(), work->entry);
    const Case file = load_case(*work).value();
    Logician logician(file, 1 + Rng(seed.branch("team")).below(everyone), seed.branch("logician"));
    const bool passed = logician.play().passed;
    return {.difficulty = difficulty,
            .parts = work->parts,
            .milliseconds = milliseconds,
            .leads = static_cast<int>(file.leads.size()),
            .proved = found.assurance && found.assurance->proved &&
                      format.prove(work->folder(), work->entry).empty(),
            .logician_passed = passed,
            .random_passed = random_play_passes(*work, seed.branch("random")),
            .shortcuts = Shortcuts(file, seed.branch("shortcuts")).try_all()};
}

template <class Test>
double percentage(const Trials& trials, Test test) {
    return 100.0 * static_cast<double>(std::ranges::count_if(trials, test)) /
           static_cast<double>(trials.size());
}

// Whether these meet the targets.
bool print_row(const std::string& label, Trials trials) {
    if (trials.empty()) return true;
    std::ranges::sort(trials, {}, &Trial::milliseconds);
    const double median = trials[trials.size() / 2].milliseconds;
    const double proved = percentage(trials, std::mem_fn(&Trial::proved));
    const double logician = percentage(trials, std::mem_fn(&Trial::logician_passed));
    const double random = percentage(trials, std::mem_fn(&Trial::random_passed));
    const auto [fewest, most] = std::ranges::minmax(trials, {}, &Trial::leads);
    fmt::print("| {} | {} | {}–{} | {:.0f}% | {:.0f} | {:.0f} | {:.1f}% | {:.1f}% |\n", label, trials.size(),
               fewest.leads, most.leads, proved, median, trials.back().milliseconds, logician, random);
    return proved == 100 && median <= 500 && trials.back().milliseconds <= 3000 && logician > 90 &&
           random < 2;
}

bool report(const Trials& trials) {
    constexpr double most_luck = 20 + 5;
    std::map<std::string, Trials> groups;
    for (const Trial& trial : trials) {
        groups[fmt::format("Difficulty {}", trial.difficulty)].push_back(trial);
        for (const std::string& part : trial.parts) {
            if (part.starts_with("tricks/")) groups[part].push_back(trial);
        }
    }
    fmt::print("| | Cases | Leads | Proved | Median ms | Worst ms | Logic passes | Random play passes |\n");
    fmt::print("|---|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const auto& [label, group] : groups) print_row(label, group);
    bool met = print_row("All", trials);

    fmt::print("\n| Shortcut | Names the culprit |\n|---|--:|\n");
    for (const auto& shortcut : trials.front().shortcuts) {
        const double right =
            percentage(trials, [&](const Trial& trial) { return trial.shortcuts.at(shortcut.first); });
        fmt::print("| {} | {:.1f}% |\n", shortcut.first, right);
        met = met && right <= most_luck;
    }
    return met;
}

bool run(const std::vector<std::string>& arguments) {
    const int cases = arguments.empty() ? 1000 : std::stoi(arguments[0]);
    if (cases < 1) throw std::invalid_argument("CASES must be 1 or more.");
    const std::uint64_t first = arguments.size() < 2 ? 1 : std::stoull(arguments[1]);
    Trials trials;
    trials.reserve(cases);
    for (int at = 0; at < cases; ++at) trials.push_back(run_trial(first + at, 1 + at % generator::hardest));
    return report(trials);
}

}  // namespace
}  // namespace inquest::casefile

int main(int argc, char** argv) try {
    return inquest::casefile::run({argv + 1, argv + argc}) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nUsage: casefile_generator_bench [CASES [FIRST_SEED]]\n", error.what());
    return 2;
}
