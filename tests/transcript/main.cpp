// Prints a digest of seeded games by every bot, and of generated cases. It is built for this machine and for
// WebAssembly, and the two must print the same.

#include <fmt/format.h>

#include "catalogue/games.hpp"
#include "content/library.hpp"
#include "core/crypto.hpp"

namespace inquest {
namespace {

constexpr int seeds = 3;

std::string play(const Game& game, const content::Library& library, const std::string& bot,
                 const Seed& seed) {
    const Json options = game.complete_options({}).value();
    const std::vector<PlayerConfig> players(game.info().usual_seats);
    const std::vector<Work> works = library.gather(game, options).value();
    MatchPtr match = game.start({game.info().rules_version, options, players, seed}, works).value();
    while (!match->result()) {
        const Seat seat = match->waiting().front();
        match = match->after(Move{seat, match->suggest(seat, bot).value()}).value();
    }
    std::string told;
    for (Seat seat = 0; seat < match->seats(); ++seat) told += match->events(seat, 0).text;
    return fmt::format("{} turns, {}", match->result()->turns, digest(told));
}

void print_game(const Game& game, const content::Library& library, int number) {
    const Seed seed = Seed::from_number(number);
    for (const BotInfo& bot : game.bots())
        fmt::print("{} {} by {}: {}\n", game.info().id, number, bot.name,
                   play(game, library, bot.name, seed));
    for (const Generator& generator : game.authoring().generators) {
        for (int difficulty = 1;
             const auto work = generator.generate({.seed = seed, .difficulty = difficulty}); ++difficulty)
            fmt::print("{} {} at difficulty {}: {}\n", game.info().id, number, difficulty,
                       work->files.at(work->entry).id);
    }
}

}  // namespace
}  // namespace inquest

// NOLINTNEXTLINE(bugprone-exception-escape): a refusal must end the program with a failure.
int main() {
    const auto library = inquest::content::Library::bundled(inquest::all_games());
    for (const inquest::Game* game : inquest::all_games()) {
        for (int number = 0; number < inquest::seeds; ++number) inquest::print_game(*game, library, number);
    }
}
