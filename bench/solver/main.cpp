// Times the solver against the plain count, and checks that they agree. See docs/developers/measurements.md.
//
//     solver_bench [processes] [counts] [questions] [tables]     those parts, or else all four
//     solver_bench plain FILE...                                 the plain count, as a program
//     solver_bench hardest [PROGRAM]                             the kept positions, beside another `inquest`
//     solver_bench search SECONDS FOLDER                         looks for harder ones, and writes them there

#include <fmt/format.h>
#include <unistd.h>
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <limits>
#include <numeric>
#include <span>

#include "content/disk.hpp"
#include "core/encode.hpp"
#include "reason/deals/positions.hpp"
#include "reason/deals/search.hpp"
#include "solver/hardest.hpp"
#include "solver/json.hpp"
#include "solver/measure.hpp"
#include "solver/named.hpp"
#include "solver/plain_count.hpp"
#include "solver/write.hpp"

namespace inquest::bench {
namespace {

namespace fs = std::filesystem;
using deals::Counter;
using deals::Position;
using deals::testing::Game;
using deals::testing::played;

constexpr int last_turn = 30;
constexpr int games_a_turn = 3;
constexpr int rounds = 5;

std::vector<int> deck(bool motives) { return motives ? std::vector{6, 6, 9, 6} : std::vector{6, 6, 9}; }

// Each position is from a game of its own.
std::vector<Position> positions_of(Game game, int games = games_a_turn) {
    std::vector<Position> positions;
    for (int seed = 0; seed < last_turn * games; ++seed) {
        game.turns = 1 + seed % last_turn;
        positions.push_back(played(game, seed));
    }
    return positions;
}

double sum(std::span<const double> values) { return std::reduce(values.begin(), values.end()); }

// One way to get from a position's entries to the odds of every card and owner, and its best times.
struct Contender {
    std::function<deals::Odds(const Position&)> solve;
    std::vector<double> seconds;
    std::vector<deals::Odds> answers;

    // A position is never timed twice running, which would teach its branches to the processor. A slow one
    // is timed only once, as noise hardly moves it.
    void run_round(const std::vector<Position>& positions) {
        constexpr double slow = 0.02;
        const bool first = seconds.empty();
        seconds.resize(positions.size(), std::numeric_limits<double>::infinity());
        answers.resize(positions.size());
        for (std::size_t at = 0; at < positions.size(); ++at) {
            if (!first && seconds[at] > slow) continue;
            seconds[at] = std::min(seconds[at], seconds_of([&] { answers[at] = solve(positions[at]); }));
        }
    }
};

void print_comparison(const std::string& name, std::span<const double> plain, std::span<const double> ours) {
    fmt::print("| {} | {} | {} | {:.0f}× | {} | {} | {:.0f}× | {} | {} |\n", name, duration(sum(plain)),
               duration(sum(ours)), sum(plain) / sum(ours), duration(median(plain)), duration(median(ours)),
               median(plain) / median(ours), duration(std::ranges::max(plain)),
               duration(std::ranges::max(ours)));
}

void compare_counts() {
    std::vector<Position> positions;
    std::vector<std::string> tables;
    for (const int players : {4, 6}) {
        for (const bool motives : {false, true}) {
            std::ranges::move(positions_of({deck(motives), players}), std::back_inserter(positions));
            tables.push_back(fmt::format("{} players{}", players, motives ? ", motives" : ""));
        }
    }
    Contender ours{[](const Position& p) { return Counter::prepare(p).value().odds(); }};
    Contender plain{[](const Position& p) { return plain_odds(p, OwnHand::listed); }};
    Contender closed{[](const Position& p) { return plain_odds(p, OwnHand::closed); }};
    for (int round = 0; round < rounds; ++round) {
        for (Contender* contender : {&ours, &plain, &closed}) contender->run_round(positions);
    }
    if (plain.answers != ours.answers || closed.answers != ours.answers)
        throw std::runtime_error("the counts disagree");

    fmt::print(
        "| Table | Plain, total | Ours | Ratio | Plain, median | Ours | Ratio | Plain, worst | Ours |\n"
        "|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    const std::size_t each = positions.size() / tables.size();
    for (std::size_t table = 0; table < tables.size(); ++table) {
        print_comparison(tables[table], std::span(plain.seconds).subspan(table * each, each),
                         std::span(ours.seconds).subspan(table * each, each));
    }
    print_comparison(fmt::format("All {} positions", positions.size()), plain.seconds, ours.seconds);
    print_comparison("All, plain with its own hand closed", closed.seconds, ours.seconds);
}

// The part of each line of JSON that both programs work out.
std::string odds_in(std::string output) {
    for (std::size_t at = 0; (at = output.find("\"solutions\"", at)) != std::string::npos;) {
        output.erase(at, output.find('\n', at) - at);
    }
    for (std::size_t at = 0; (at = output.find("\"solved\"", at)) != std::string::npos;) {
        output.erase(at, output.find(',', at) - at);
    }
    return output;
}

void compare_processes(const fs::path& self) {
    const fs::path folder = fs::temp_directory_path() / fmt::format("inquest-bench-{}", getpid());
    fs::create_directory(folder);
    const auto saved = [&](std::vector<std::string> words, const std::vector<Position>& positions) {
        for (int number = 0; const Position& position : positions) {
            words.push_back(folder / fmt::format("{}.yaml", number++));
            std::ofstream(words.back()) << solver::write_notes(notes_of(position));
        }
        return words;
    };
    const std::vector<std::string> solve{self.parent_path() / "inquest", "solve", "--json"};
    const std::vector<Position> hardest = positions_of({deck(true), 6});
    std::vector<Position> forty(40);
    for (int seed = 0; seed < 40; ++seed)
        forty[seed] = played({deck(true), 6, 1 + seed * last_turn / 40}, seed);

    const Process all = run_process(saved(solve, hardest));
    const Process ours = run_process(saved(solve, forty));
    const Process plain = run_process(saved({self, "plain"}, forty));
    fs::remove_all(folder);
    if (!all.succeeded || !ours.succeeded) throw std::runtime_error("a file was not solved");
    if (odds_in(ours.output) != odds_in(plain.output)) throw std::runtime_error("the two programs disagree");
    fmt::print("| Program | Files | Time | Peak memory |\n|---|--:|--:|--:|\n");
    const auto print = [](const char* name, std::size_t files, const Process& process) {
        fmt::print("| {} | {} | {} | {:.0f} MB |\n", name, files, duration(process.seconds),
                   process.peak_megabytes);
    };
    print("the plain count", forty.size(), plain);
    print("`inquest solve --json`", forty.size(), ours);
    print("`inquest solve --json`", hardest.size(), all);
    fmt::print("\nAs a whole process: {:.0f}× ahead\n", plain.seconds / ours.seconds);
}

void time_questions() {
    fmt::print("| Question: median, worst | 4 players | 6 players, motives |\n|---|--:|--:|\n");
    const std::array tables{positions_of({deck(false), 4}, 20), positions_of({deck(true), 6}, 20)};
    const auto row = [&](const char* name, auto ask) {
        fmt::print("| {} |", name);
        for (const std::vector<Position>& positions : tables) {
            std::vector<double> times(positions.size());
            std::ranges::transform(positions, times.begin(),
                                   [&](const Position& p) { return seconds_of([&] { ask(p); }); });
            fmt::print(" {}, {} |", duration(median(times)), duration(std::ranges::max(times)));
        }
        fmt::print("\n");
    };
    const deals::Wording wording = solver::wording_of(notes_of(tables[1].back()));
    row("find a deal", [](const Position& p) { deals::find_deal(p).value(); });
    row("every possible cell", [](const Position& p) { deals::possible_holdings(p).value(); });
    row("total", [](const Position& p) { Counter::prepare(p).value().total(); });
    row("odds of every cell", [](const Position& p) { Counter::prepare(p).value().odds(); });
    row("odds, ten solutions and their number",
        [](const Position& p) { solver::solve({.position = p}).value(); });
    row("weight of every envelope",
        [](const Position& p) { Counter::prepare(p).value().envelopes().value(); });
    // NOLINTNEXTLINE(bugprone-random-generator-seed): every run draws the same deals
    row("draw 100 deals", [random = std::mt19937_64(1)](const Position& p) mutable {
        const deals::Sampler sampler = Counter::prepare(p).value().sampler();
        for (int draw = 0; draw < 100; ++draw) sampler.draw(random);
    });
    row("explain a card", [&](const Position& p) { deals::explain_card(p, 0, wording).value(); });
}

void time_large_tables() {
    fmt::print("| Table | Answered | Median | Worst | Slowest refusal |\n|---|--:|--:|--:|--:|\n");
    for (const Game& game : {Game{deck(true), 6, 0, true}, Game{{10, 8, 12}, 8}, Game{{10, 8, 12}, 10},
                             Game{{12, 12, 12}, 6}, Game{{12, 12, 12}, 8}, Game{{12, 12, 12}, 10},
                             Game{{12, 12, 12}, 10, 0, true}, Game{{9, 9, 9, 9}, 10}}) {
        std::vector<double> answers;
        std::vector<double> refusals;
        const std::vector<Position> positions = positions_of(game, 1);
        for (const Position& position : positions) {
            const solver::Notes notes = notes_of(position);
            bool answered = false;
            const double seconds = seconds_of([&] { answered = solver::solve(notes).has_value(); });
            (answered ? answers : refusals).push_back(seconds);
        }
        fmt::print("| {} players, {} cards in {} categories{} | {} of {} | {} | {} | {} |\n", game.players,
                   positions[0].cards(), game.category_sizes.size(), game.onlooker ? ", onlooker" : "",
                   answers.size(), positions.size(), duration(median(answers)),
                   duration(std::ranges::max(answers)),
                   refusals.empty() ? "" : duration(std::ranges::max(refusals)));
    }
}

void solve_plainly(std::span<const std::string> files) {
    for (const std::string& file : files) {
        const solver::Notes notes = solver::read_notes(file, content::read_file(file).value(), {}).value();
        fmt::print("{}\n",
                   encode(solver::solved_of(notes, {plain_odds(notes.position, OwnHand::listed)})).text);
    }
}

void run(const fs::path& self, const std::vector<std::string>& words) {
    if (!words.empty() && words[0] == "plain") return solve_plainly(std::span(words).subspan(1));
    if (!words.empty() && words[0] == "hardest")
        return time_hardest(self.parent_path() / "inquest", words.size() > 1 ? words[1] : "");
    if (words.size() == 3 && words[0] == "search") return search_for_hardest(std::stod(words[1]), words[2]);
    const auto part = [&](const char* name, auto measure) {
        if (!words.empty() && std::ranges::count(words, name) == 0) return;
        fmt::print("\n## {}\n\n", name);
        measure();
        std::fflush(stdout);
    };
    // First, while this process is small: a child's peak memory starts at its parent's size.
    part("processes", [&] { compare_processes(self); });
    part("counts", compare_counts);
    part("questions", time_questions);
    part("tables", time_large_tables);
}

}  // namespace
}  // namespace inquest::bench

int main(int argc, char** argv) {
    try {
        inquest::bench::run(std::filesystem::absolute(argv[0]), {argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
