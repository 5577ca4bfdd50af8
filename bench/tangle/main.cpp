// How long Tangle's games last, how fair they are and how they are played, at each level and table size.
//
//     tangle_bench [GAMES [SEED [LEVEL...]]]
//
// The level "short" compares the short game with level 1.

#include <fmt/format.h>
#include <algorithm>

#include "core/variant.hpp"
#include "games/tangle/bots/bots.hpp"
#include "games/tangle/tangle.hpp"

namespace inquest::tangle {
namespace {

using Strategy = Action (*)(const Knowledge&, Rng&);

struct Tally {
    int turns = 0;
    int at_turn_limit = 0;
    // The turn of each game's first capture, or its last turn if it had none.
    int until_first_capture = 0;
    // A shared win is split among its winners.
    std::array<double, most_players> wins_by_seat{};
    double our_wins = 0;
    // Turns by how many cards were modified, leaving out those that rotated headquarters.
    std::array<int, most_changes + 1> modifying{};
    int rotating_headquarters = 0;
};

void count(const Events<Event>& events, bool& rotated_headquarters, Tally& tally) {
    for (const auto& [event, audience] : events) {
        if (const auto* rotated = std::get_if<Rotated>(&event)) rotated_headquarters = !rotated->card;
        if (const auto* stopped = std::get_if<Stopped>(&event))
            ++(std::exchange(rotated_headquarters, false) ? tally.rotating_headquarters
                                                          : tally.modifying[stopped->modified]);
    }
}

// One bot against a table of another, moving round a seat each game.
Tally play(const std::shared_ptr<const Scene>& scene, int seats, Strategy ours, Strategy rivals, int games,
           const Seed& seed) {
    Tally tally;
    for (int round = 0; round < games; ++round) {
        const Setup<Tangle> setup{1, scene, std::vector<Setup<Tangle>::Player>(seats),
                                  seed.branch("round", round)};
        State state = Tangle::start(setup).value();
        Rng rng(setup.seed.branch("bots"));
        bool rotated_headquarters = false;
        std::optional<int> first_capture;
        while (!is<Over>(state.table.phase)) {
            const Seat seat = state.table.asked();
            const Action action = (seat == round % seats ? ours : rivals)(knowledge_of(state, seat), rng);
            count(Tangle::apply(state, seat, action).value(), rotated_headquarters, tally);
            if (!first_capture && state.table.turn.cold == 0) first_capture = state.table.turn.number;
        }
        const Result result = *Tangle::result(state);
        tally.turns += result.turns;
        tally.at_turn_limit += result.turns >= scene->turn_limit ? 1 : 0;
        tally.until_first_capture += first_capture.value_or(result.turns);
        for (const Seat winner : result.winners) {
            const double share = 1.0 / static_cast<double>(result.winners.size());
            tally.wins_by_seat[winner] += share;
            if (winner == round % seats) tally.our_wins += share;
        }
    }
    return tally;
}

void print_row(int level, int seats, int games, const Seed& seed) {
    const auto scene = std::make_shared<const Scene>(Tangle::load({}, {.level = level}).value());
    const Tally best = play(scene, seats, play_best, play_best, games, seed);
    const Tally versus_random = play(scene, seats, play_best, play_randomly, games, seed);
    const int fewer_games = (games + 3) / 4;
    const Tally versus_casual = play(scene, seats, play_best, play_casually, fewer_games, seed);

    const auto of_games = [&](double count) { return 100 * count / games; };
    const auto of_turns = [&](int count) { return 100.0 * count / best.turns; };
    const auto [fewest, most] = std::ranges::minmax(std::span(best.wins_by_seat).first(seats));
    fmt::print(
        "| {} | {} | {:.1f} | {:.1f}% | {:+.1f} to {:+.1f} | {:.1f}% | {:.1f}% | {:.1f}% | {:.1f}% | {:.1f}% "
        "| {:.0f}% |\n",
        level, seats, static_cast<double>(best.turns) / games, of_games(best.at_turn_limit),
        of_games(fewest) - 100.0 / seats, of_games(most) - 100.0 / seats, of_turns(best.modifying[1]),
        of_turns(best.modifying[2]), of_turns(best.modifying[3]), of_turns(best.rotating_headquarters),
        of_games(versus_random.our_wins), 100 * versus_casual.our_wins / fewer_games);
    std::fflush(stdout);
}

// A newcomer's first game, against the `casual` bots that a new table is given.
void print_first_games(int games, const Seed& seed) {
    fmt::print(
        "\n| Game | Seats | Newcomer plays as | Turns | First capture | At the limit | Newcomer wins |\n");
    fmt::print("|---|--:|---|--:|--:|--:|--:|\n");
    const std::array<std::pair<const char*, Strategy>, 3> newcomers{
        {{"random", play_randomly}, {"casual", play_casually}, {"best", play_best}}};
    for (const auto& [short_game, seats] :
         {std::pair(false, 3), {true, 2}, {true, 3}, {true, 4}, {true, 6}}) {
        const auto scene =
            std::make_shared<const Scene>(Tangle::load({}, {.short_game = short_game}).value());
        for (const auto& [name, newcomer] : newcomers) {
            const Tally tally = play(scene, seats, newcomer, play_casually, games, seed);
            const auto mean = [&](double total) { return total / games; };
            fmt::print("| {} | {} | {} | {:.1f} | {:.1f} | {:.1f}% | {:.0f}% |\n",
                       short_game ? "Short" : "Level 1", seats, name, mean(tally.turns),
                       mean(tally.until_first_capture), 100 * mean(tally.at_turn_limit),
                       100 * mean(tally.our_wins));
        }
    }
}

void print_table(const std::vector<std::string>& arguments) {
    const int games = arguments.empty() ? 2000 : std::stoi(arguments[0]);
    if (games < 1) throw std::invalid_argument("GAMES must be 1 or more.");
    const Seed seed = Seed::from_number(arguments.size() < 2 ? 1 : std::stoull(arguments[1]));
    const auto levels = std::span(arguments).subspan(std::min<std::size_t>(2, arguments.size()));
    fmt::print(
        "| Level | Seats | Turns | At the limit | Seats' wins | One | Two | Three | HQ | Beats random | "
        "Beats casual |\n");
    fmt::print("|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (int level = 1; level <= level_count; ++level) {
        if (!levels.empty() && std::ranges::count(levels, std::to_string(level)) == 0) continue;
        for (int seats = 2; seats <= most_players; ++seats) print_row(level, seats, games, seed);
    }
    if (levels.empty() || std::ranges::count(levels, "short") > 0) print_first_games(games, seed);
}

}  // namespace
}  // namespace inquest::tangle

int main(int argc, char** argv) try {
    inquest::tangle::print_table({argv + 1, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nUsage: tangle_bench [GAMES [SEED [LEVEL...]]]\n", error.what());
    return 2;
}
