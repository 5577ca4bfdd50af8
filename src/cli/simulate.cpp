#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cmath>
#include <sstream>

#include "catalogue/games.hpp"
#include "cli/command.hpp"
#include "cli/library.hpp"
#include "cli/progress.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"

namespace inquest::cli {
namespace {

struct SimulateFlags {
    std::string game;
    std::string bots;
    int games = 1000;
    std::uint64_t seed = 1;
    std::vector<std::string> options;
    std::string content;
    bool json = false;
};

struct Tally {
    int games = 0;
    std::vector<int> wins;
    double mean_turns = 0;
    std::optional<double> mean_score;
};
INQUEST_DESCRIBE(Tally, (games, wins, mean_turns, mean_score))

struct Contest {
    const Game* game = nullptr;
    std::vector<std::string> bots;
    Json options;
    const content::Library* library = nullptr;
};

// A value is JSON if it can be read as that and the option is not text, so `card_set=1920` works too.
Refusable<Json> read_options(const Game& game, const std::vector<std::string>& pairs) {
    const boost::json::object usual = boost::json::parse(game.complete_options({})->text).as_object();
    boost::json::object options;
    for (const std::string& pair : pairs) {
        const auto equals = pair.find('=');
        if (equals == std::string::npos) return refuse("--option {}: write KEY=VALUE.", in_quotes(pair));
        const std::string key = pair.substr(0, equals);
        const std::string text = valid_utf8(pair.substr(equals + 1));
        boost::system::error_code not_json;
        const boost::json::value value = boost::json::parse(text, not_json);
        const bool is_text = not_json || (usual.contains(key) && usual.at(key).is_string());
        options[key] = is_text ? boost::json::value(text) : value;
    }
    return game.complete_options(Json{boost::json::serialize(options)});
}

Refusable<Contest> read_contest(const SimulateFlags& flags) {
    if (flags.games < 1) return refuse("--games must be 1 or more.");
    const auto game = find_game(all_games(), flags.game);
    if (!game) return refusal_of(game);
    Contest contest{*game};
    std::istringstream names(flags.bots);
    for (std::string name; std::getline(names, name, ',');) {
        contest.bots.push_back(tidy_line(name));
        if (auto known = find_bot(contest.game->bots(), contest.bots.back()); !known)
            return refusal_of(known);
    }
    if (auto fits = check_seat_count(contest.game->info(), std::ssize(contest.bots)); !fits)
        return refusal_of(fits);
    const auto options = read_options(*contest.game, flags.options);
    if (!options) return refusal_of(options);
    contest.options = *options;
    return contest;
}

// The card sets, boards and cases that the options name must be there, and playable.
Refusable<> check_works(const Contest& contest) {
    const auto names = contest.game->needs(contest.options);
    if (!names) return refusal_of(names);
    for (const WorkName& name : *names) {
        if (auto found = contest.library->playable(contest.game->info().id, name); !found)
            return refusal_of(found);
    }
    return {};
}

// Only the game knows which values its options may have, and it says so when it loads.
Refusable<> check_options(const Contest& contest) {
    const auto works = contest.library->gather(*contest.game, contest.options, Seed{});
    if (!works) return refusal_of(works);
    return contest.game->scene(contest.options, *works).map([](const Json& /*scene*/) {});
}

// In round r, seat s is played by entry (s + r) mod n.
int entry_at(const Contest& contest, Seat seat, int round) {
    return (seat + round) % std::ssize(contest.bots);
}

Refusable<Result> play_round(const Contest& contest, int round, const Seed& seed) {
    const MatchConfig config{contest.game->info().rules_version, contest.options,
                             std::vector<PlayerConfig>(contest.bots.size()), seed.branch("round", round)};
    auto match =
        contest.library->gather(*contest.game, config.options, config.seed)
            .and_then([&](const std::vector<Work>& works) { return contest.game->start(config, works); });
    while (match && !(*match)->result()) {
        const MatchPtr now = *match;
        const Seat seat = now->waiting().front();
        match = now->suggest(seat, contest.bots[entry_at(contest, seat, round)])
                    .and_then([&](const Json& action) { return now->after(Move{seat, action}); });
    }
    return match.map([](const MatchPtr& over) { return *over->result(); });
}

Refusable<Tally> play_all(const Contest& contest, int games, const Seed& seed) {
    Tally tally{games, std::vector<int>(contest.bots.size())};
    ProgressBar progress(games);
    for (int round = 0; round < games; ++round) {
        progress.show(round);
        const auto result = play_round(contest, round, seed);
        if (!result) return refusal_of(result);
        for (const Seat winner : result->winners) ++tally.wins[entry_at(contest, winner, round)];
        tally.mean_turns += result->turns;
        if (result->score) tally.mean_score = tally.mean_score.value_or(0) + *result->score;
    }
    tally.mean_turns /= games;
    if (tally.mean_score) *tally.mean_score /= games;
    return tally;
}

void print_table(const Contest& contest, const Tally& tally) {
    fmt::print("{} {} of {}, {:.1f} turns on average\n\n", tally.games, tally.games == 1 ? "game" : "games",
               contest.game->info().title, tally.mean_turns);
    for (std::size_t entry = 0; entry < contest.bots.size(); ++entry) {
        const double share = static_cast<double>(tally.wins[entry]) / tally.games;
        const double margin = 1.96 * std::sqrt(share * (1 - share) / tally.games);
        fmt::print("  {:<14}{:>7} wins  {:5.1f}% ± {:.1f}\n", contest.bots[entry], tally.wins[entry],
                   100 * share, 100 * margin);
    }
    if (tally.mean_score) fmt::print("\nMean score {:.1f}\n", *tally.mean_score);
}

Exit simulate(const SimulateFlags& flags) {
    auto contest = read_contest(flags);
    if (!contest) return fail(Exit::wrong_usage, contest.error().reason);
    const auto library = open_library(*contest->game, flags.content);
    if (!library) return fail(Exit::wrong_input, library.error().reason);
    contest->library = &*library;
    if (auto found = check_works(*contest); !found) return fail(Exit::wrong_input, found.error().reason);
    if (auto sound = check_options(*contest); !sound) return fail(Exit::wrong_usage, sound.error().reason);
    const auto tally = play_all(*contest, flags.games, Seed::from_number(flags.seed));
    if (!tally) return fail(Exit::wrong_input, tally.error().reason);
    if (flags.json) {
        fmt::print("{}\n", encode(*tally).text);
    } else {
        print_table(*contest, *tally);
    }
    return Exit::done;
}

}  // namespace

Command simulate_command() {
    auto flags = std::make_shared<SimulateFlags>();
    return {
        "simulate",
        "Play bots against each other, rotating their seats",
        {{"GAME", &flags->game, "The game, such as manor", Flag::Need::required},
         {"--bots", &flags->bots, "One bot for each seat, as in expert,novice,novice", Flag::Need::required},
         {"--games", &flags->games, "How many games to play (1000)"},
         {"--seed", &flags->seed, "The same seed plays the same games (1)"},
         {"--option", &flags->options, "A table option, as KEY=VALUE; may be repeated"},
         content_flag(flags->content),
         {"--json", &flags->json, "Write the result as JSON"}},
        [flags] { return simulate(*flags); }};
}

}  // namespace inquest::cli
