// Generates Whispers cases, checks that all are fair and different, and reports their cost and difficulty.
//
//     generator_bench [CASES [FIRST_SEED]]

#include <ctime>
#include <set>

#include "games/whispers/content/generator/difficulty.hpp"
#include "games/whispers/generated.hpp"

namespace inquest::whispers::generator {
namespace {

constexpr int games_a_case = 4;

struct Trial {
    std::vector<std::string> parts;
    int difficulty = 0;
    double milliseconds = 0;
    bool fair = false;
    bool has_picture_card = false;
    std::string shape;
    Demands demands;
    std::map<std::string, double> scores;
};
using Trials = std::vector<Trial>;

Trial run_trial(std::uint64_t number, int difficulty) {
    const Seed seed = Seed::from_number(number);
    const std::clock_t start = std::clock();
    const auto made = generate({.seed = seed, .difficulty = difficulty});
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (!made) throw std::runtime_error(fmt::format("Seed {}: {}", number, made.error().reason));

    const Work& work = *made;
    const Case file = loaded(work);
    const ContentFormat& format = *game().authoring().format("case");
    Trial trial{
        .parts = work.parts,
        .difficulty = difficulty,
        .milliseconds = milliseconds,
        .fair = format.inspect(work.folder(), work.entry).problems.empty() &&
                format.prove(work.folder(), work.entry).empty(),
        .has_picture_card =
            std::ranges::any_of(file.cards, [](const Card& card) { return card.page.picture.has_value(); }),
        .shape = work.parts.front() + (difficulty > 1 ? work.parts.back() : "") + shape_of_logic(file),
        .demands = measure(file)};
    for (const BotInfo& bot : game().bots()) {
        double total = 0;
        for (int round = 0; round < games_a_case; ++round)
            total += score_of_four(bot.name, work, seed.branch("game", round));
        trial.scores[bot.name] = total / games_a_case;
    }
    return trial;
}

template <class Measure>
double mean(const Trials& trials, Measure measure) {
    double total = 0;
    for (const Trial& trial : trials) total += measure(trial);
    return total / static_cast<double>(trials.size());
}

void print_row(const std::string& label, Trials trials) {
    if (trials.empty()) return;
    std::ranges::sort(trials, {}, &Trial::milliseconds);
    const auto score = [&](const std::string& bot) {
        return mean(trials, [&](const Trial& trial) { return trial.scores.at(bot); });
    };
    fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.1f} | {:.0f} | {:.0f} | {:.2f} | {:.2f} | {:.2f} |\n", label,
               trials.size(), mean(trials, [](const Trial& trial) { return trial.demands.facts; }),
               mean(trials, [](const Trial& trial) { return trial.demands.steps; }),
               mean(trials, [](const Trial& trial) { return trial.demands.effort(); }),
               trials[trials.size() / 2].milliseconds, trials.back().milliseconds, score("perfect"),
               score("human"), score("random"));
}

template <class Wanted>
Trials only(Trials trials, Wanted wanted) {
    std::erase_if(trials, std::not_fn(wanted));
    return trials;
}

bool report(const Trials& trials) {
    fmt::print(
        "| | Cases | Facts | Steps | Effort | Median ms | Worst ms | `perfect` | `human` | `random` |\n");
    fmt::print("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (int difficulty = 1; difficulty <= hardest; ++difficulty)
        print_row(fmt::format("Difficulty {}", difficulty),
                  only(trials, [&](const Trial& trial) { return trial.difficulty == difficulty; }));
    std::set<std::string> twists;
    for (const Trial& trial : trials) {
        if (trial.difficulty > 1) twists.insert(trial.parts.back());
    }
    for (const std::string& twist : twists)
        print_row(twist, only(trials, [&](const Trial& trial) { return trial.parts.back() == twist; }));
    print_row("All", trials);

    std::set<std::string> shapes;
    for (const Trial& trial : trials) shapes.insert(trial.shape);
    const std::size_t fair = std::ranges::count_if(trials, &Trial::fair);
    fmt::print("\nOf {} cases, {} are fair, {} differ in their logic, and {} have a picture on a card.\n",
               trials.size(), fair, shapes.size(), std::ranges::count_if(trials, &Trial::has_picture_card));
    return fair == trials.size() && shapes.size() == trials.size();
}

bool run(const std::vector<std::string>& arguments) {
    const int cases = arguments.empty() ? 1000 : std::stoi(arguments[0]);
    if (cases < 1) throw std::invalid_argument("CASES must be 1 or more.");
    const std::uint64_t first = arguments.size() < 2 ? 1 : std::stoull(arguments[1]);
    Trials trials;
    trials.reserve(cases);
    for (int at = 0; at < cases; ++at) trials.push_back(run_trial(first + at, 1 + at % hardest));
    return report(trials);
}

}  // namespace
}  // namespace inquest::whispers::generator

int main(int argc, char** argv) try {
    return inquest::whispers::generator::run({argv + 1, argv + argc}) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nUsage: generator_bench [CASES [FIRST_SEED]]\n", error.what());
    return 2;
}
