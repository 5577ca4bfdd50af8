// How often each level of Manor's bots wins, and how long its moves take. It plays the same games as
// `inquest simulate` does from the same seed.
//
//     bots_bench [GAMES [SEED [ROW...]]]

#include <algorithm>
#include <cmath>
#include <ctime>

#include "content/library.hpp"
#include "games/manor/game.hpp"

namespace inquest {
namespace {

// One bot against a table of another.
struct Contest {
    const char* bot;
    const char* rival;
    int seats;
    const char* game;
    const char* options;
    // Rows that are there for their timings play this fraction of the games.
    int one_in = 1;
};

constexpr auto quick = R"({"board":false})";
constexpr std::array<Contest, 8> contests{{
    {"intermediate", "novice", 4, "board", "{}"},
    {"expert", "intermediate", 4, "board", "{}"},
    {"master", "expert", 4, "board", "{}"},
    {"master", "expert", 4, "quick", quick},
    {"master", "novice", 4, "board", "{}"},
    {"master", "novice", 4, "quick", quick},
    {"master", "expert", 6, "board, motives", R"({"motives":true})", 20},
    {"master", "expert", 6, "quick, motives", R"({"board":false,"motives":true})", 20},
}};

struct Tally {
    int wins = 0;
    int wrong_accusations = 0;
    std::vector<double> move_ms;
};

double cpu_ms() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

void play(const Contest& contest, MatchPtr match, Seat ours, Tally& tally) {
    while (!match->result()) {
        const Seat seat = match->waiting().front();
        const double start = cpu_ms();
        const Json action = match->suggest(seat, seat == ours ? contest.bot : contest.rival).value();
        if (seat == ours) tally.move_ms.push_back(cpu_ms() - start);
        match = match->after(Move{seat, action}).value();
    }
    const Result result = *match->result();
    tally.wins += std::ranges::count(result.winners, ours);
    tally.wrong_accusations += std::ranges::count(result.wrong_accusers, ours);
}

void print_row(const Contest& contest, int games, const Seed& seed) {
    static const std::array<const Game*, 1> only_manor{&manor::game()};
    static const auto library = content::Library::bundled(only_manor);
    const Game& game = manor::game();
    const Json options = game.complete_options({contest.options}).value();
    const std::vector<Work> works = library.gather(game, options).value();

    Tally tally;
    for (int round = 0; round < games; ++round) {
        const MatchConfig config{game.info().rules_version, options, std::vector<PlayerConfig>(contest.seats),
                                 seed.branch("round", round)};
        const Seat ours = (contest.seats - round % contest.seats) % contest.seats;
        play(contest, game.start(config, works).value(), ours, tally);
    }
    std::ranges::sort(tally.move_ms);
    const double share = static_cast<double>(tally.wins) / games;
    fmt::print("| {} | {} × {} | {} | {} | {:.1f}% ± {:.1f} | {:.1f}% | {:.2f} ms | {:.1f} ms |\n",
               contest.bot, contest.seats - 1, contest.rival, contest.game, games, 100 * share,
               196 * std::sqrt(share * (1 - share) / games), 100.0 * tally.wrong_accusations / games,
               tally.move_ms[tally.move_ms.size() / 2], tally.move_ms.back());
    std::fflush(stdout);
}

void print_table(const std::vector<std::string>& arguments) {
    const int games = arguments.empty() ? 4000 : std::stoi(arguments[0]);
    const Seed seed = Seed::from_number(arguments.size() < 2 ? 1 : std::stoull(arguments[1]));
    const auto rows = std::span(arguments).subspan(std::min<std::size_t>(2, arguments.size()));
    fmt::print("| Bot | Against | Game | Games | Wins | Accuses wrongly | Median move | Slowest move |\n");
    fmt::print("|---|---|---|--:|--:|--:|--:|--:|\n");
    for (int row = 1; const Contest& contest : contests) {
        if (rows.empty() || std::ranges::count(rows, std::to_string(row)) > 0)
            print_row(contest, std::max(1, games / contest.one_in), seed);
        ++row;
    }
}

}  // namespace
}  // namespace inquest

int main(int argc, char** argv) try {
    inquest::print_table({argv + 1, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nUsage: bots_bench [GAMES [SEED [ROW...]]]\n", error.what());
    return 2;
}
