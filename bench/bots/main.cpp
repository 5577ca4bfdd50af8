// How often each level of Manor's bots wins, and how long its moves take. Among the built-in bots, it
// plays the same games as `inquest simulate` does from the same seed.
//
//     bots_bench [--release PROGRAM] [GAMES [SEED [ROW...]]]
//
// The rows in which the release's Master plays need the release's program.

#include <algorithm>
#include <cmath>
#include <ctime>

#include "bots/engine.hpp"
#include "bots/partners.hpp"
#include "content/library.hpp"
#include "core/match_of.hpp"
#include "games/manor/game.hpp"

namespace inquest {
namespace {

constexpr std::string_view release = "release's master";

// One bot against a table of another.
struct Contest {
    std::string_view bot;
    std::string_view rival;
    int seats;
    const char* game;
    const char* options;
    // Rows that are there for their timings play this fraction of the games.
    int one_in = 1;

    bool needs_release() const { return bot == release || rival == release; }
};

constexpr auto quick = R"({"board":false})";
constexpr std::array<Contest, 13> contests{{
    {"intermediate", "novice", 4, "board", "{}"},
    {"expert", "intermediate", 4, "board", "{}"},
    {"master", "expert", 4, "board", "{}"},
    {"master", "expert", 4, "quick", quick},
    {"master", "novice", 4, "board", "{}"},
    {"master", "novice", 4, "quick", quick},
    {"master", "expert", 6, "board, motives", R"({"motives":true})", 20},
    {"master", "expert", 6, "quick, motives", R"({"board":false,"motives":true})", 20},
    {"master", "deducer", 4, "quick", quick},
    {"master", release, 4, "quick", quick},
    {"master", "bluffer", 4, "quick", quick},
    {release, "bluffer", 4, "quick", quick},
    {release, "deducer", 4, "quick", quick},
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

// A copy of the game with its types, which partners need because they are not among the game's bots.
class PartnersTable {
public:
    PartnersTable(const Match& match, const Seed& seed)
        : state_(dynamic_cast<const MatchOf<manor::Manor>&>(match).state()), rng_(seed.branch("partners")) {}

    Json move_of(Seat seat, manor::Bluffing bluffing) {
        const manor::View view = manor::Manor::view(state_, seat);
        return encode(manor::spar({*state_.scene, view, history_.for_bot(seat)}, bluffing, rng_));
    }

    void follow(const Move& move) {
        const auto action = decode<manor::Action>(move.action.text, "action").value();
        history_.add(manor::Manor::apply(state_, move.seat, action).value());
    }

private:
    manor::State state_;
    History<manor::Event> history_;
    Rng rng_;
};

void play(const Contest& contest, MatchPtr match, Seat ours, const Seed& seed, OutsideEngine* engine,
          Tally& tally) {
    PartnersTable partners(*match, seed);
    const auto move_of = [&](std::string_view bot, Seat seat) {
        if (bot == release) return engine->masters_move(seat);
        if (bot == "deducer") return partners.move_of(seat, manor::Bluffing::never);
        if (bot == "bluffer") return partners.move_of(seat, manor::Bluffing::one_in_three);
        return match->suggest(seat, bot).value();
    };
    while (!match->result()) {
        const Seat seat = match->waiting().front();
        const double start = cpu_ms();
        const Move move{seat, move_of(seat == ours ? contest.bot : contest.rival, seat)};
        if (seat == ours) tally.move_ms.push_back(cpu_ms() - start);
        match = match->after(move).value();
        partners.follow(move);
        if (engine != nullptr) engine->follow(move);
    }
    const Result result = *match->result();
    tally.wins += std::ranges::count(result.winners, ours);
    tally.wrong_accusations += std::ranges::count(result.wrong_accusers, ours);
}

void print_row(const Contest& contest, int games, std::uint64_t seed, const std::string& program) {
    static const std::array<const Game*, 1> only_manor{&manor::game()};
    static const auto library = content::Library::bundled(only_manor);
    const Game& game = manor::game();
    const Json options = game.complete_options({contest.options}).value();
    const std::vector<Work> works = library.gather(game, options).value();

    const auto engine = contest.needs_release() ? std::make_unique<OutsideEngine>(program) : nullptr;
    const bool sparring = engine || contest.rival == "deducer" || contest.rival == "bluffer";

    Tally tally;
    for (int round = 0; round < games; ++round) {
        // An engine takes its seed as a number. The sparring rows all use those, so that they have the same
        // deals.
        const std::uint64_t number = seed * 1'000'000 + round;
        if (engine) engine->start(contest.seats, number, {contest.options});
        const MatchConfig config{
            game.info().rules_version, options, std::vector<PlayerConfig>(contest.seats),
            sparring ? Seed::from_number(number) : Seed::from_number(seed).branch("round", round)};
        const Seat ours = (contest.seats - round % contest.seats) % contest.seats;
        play(contest, game.start(config, works).value(), ours, config.seed, engine.get(), tally);
    }
    std::ranges::sort(tally.move_ms);
    const double share = static_cast<double>(tally.wins) / games;
    const std::string times =
        contest.bot == release ? "|"
                               : fmt::format("{:.2f} ms | {:.1f} ms", tally.move_ms[tally.move_ms.size() / 2],
                                             tally.move_ms.back());
    fmt::print("| {} | {} × {} | {} | {} | {:.1f}% ± {:.1f} | {:.1f}% | {} |\n", contest.bot,
               contest.seats - 1, contest.rival, contest.game, games, 100 * share,
               196 * std::sqrt(share * (1 - share) / games), 100.0 * tally.wrong_accusations / games, times);
    std::fflush(stdout);
}

void print_table(std::span<const std::string> arguments) {
    std::string program;
    if (arguments.size() >= 2 && arguments[0] == "--release") {
        program = arguments[1];
        arguments = arguments.subspan(2);
    }
    const int games = arguments.empty() ? 4000 : std::stoi(arguments[0]);
    const std::uint64_t seed = arguments.size() < 2 ? 1 : std::stoull(arguments[1]);
    const auto rows = arguments.subspan(std::min<std::size_t>(2, arguments.size()));
    fmt::print("| Bot | Against | Game | Games | Wins | Accuses wrongly | Median move | Slowest move |\n");
    fmt::print("|---|---|---|--:|--:|--:|--:|--:|\n");
    for (int row = 1; const Contest& contest : contests) {
        const bool wanted = rows.empty() || std::ranges::count(rows, std::to_string(row)) > 0;
        if (wanted && contest.needs_release() && program.empty()) {
            fmt::print(stderr, "Row {} is left out, because it needs --release.\n", row);
        } else if (wanted) {
            print_row(contest, std::max(1, games / contest.one_in), seed, program);
        }
        ++row;
    }
}

}  // namespace
}  // namespace inquest

int main(int argc, char** argv) try {
    inquest::print_table(std::vector<std::string>(argv + 1, argv + argc));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nUsage: bots_bench [--release PROGRAM] [GAMES [SEED [ROW...]]]\n", error.what());
    return 2;
}
