#include <fmt/ranges.h>
#include <iostream>

#include "catalogue/games.hpp"
#include "cli/command.hpp"
#include "core/text.hpp"

namespace inquest::cli {
namespace {

struct GenerateFlags {
    std::string game;
    std::uint64_t seed = 0;
    int difficulty = 2;
};

std::vector<std::string> games_with_generators() {
    std::vector<std::string> ids;
    for (const Game* game : all_games()) {
        if (!game->authoring().generators.empty()) ids.push_back(game->info().id);
    }
    return ids;
}

Exit generate(const GenerateFlags& flags) {
    const auto game = find_game(all_games(), flags.game);
    if (!game || (*game)->authoring().generators.empty())
        return fail(Exit::wrong_usage,
                    fmt::format(R"(Cases are generated for "{}" alone, not {}.)",
                                fmt::join(games_with_generators(), R"(" and ")"), in_quotes(flags.game)));
    const Generator& generator = (*game)->authoring().generators.front();
    const auto made = generator.generate(Seed::from_number(flags.seed), flags.difficulty);
    if (!made) return fail(Exit::wrong_usage, made.error().reason);
    std::cout << *made->files.at(made->entry).bytes;
    return Exit::done;
}

}  // namespace

Command generate_command() {
    auto flags = std::make_shared<GenerateFlags>();
    return {
        "generate",
        "Write a new case to standard output",
        {{"GAME", &flags->game, fmt::to_string(fmt::join(games_with_generators(), " or ")),
          Flag::Need::required},
         {"--seed", &flags->seed, "The same seed and difficulty give the same case", Flag::Need::required},
         {"--difficulty", &flags->difficulty, "From 1 to 4 (2)"}},
        [flags] { return generate(*flags); }};
}

}  // namespace inquest::cli
