#include <iostream>

#include "cli/command.hpp"
#include "core/text.hpp"
#include "games/whispers/content/generator/generator.hpp"

namespace inquest::cli {
namespace {

struct GenerateFlags {
    std::string game;
    std::uint64_t seed = 0;
    int difficulty = 2;
};

Exit generate(const GenerateFlags& flags) {
    if (flags.game != "whispers")
        return fail(Exit::wrong_usage, fmt::format("Cases are generated for \"whispers\" alone, not {}.",
                                                   in_quotes(flags.game)));
    const auto made = whispers::generator::generate(Seed::from_number(flags.seed), flags.difficulty);
    if (!made) return fail(Exit::wrong_usage, made.error().reason);
    std::cout << made->text();
    return Exit::done;
}

}  // namespace

Command generate_command() {
    auto flags = std::make_shared<GenerateFlags>();
    return {
        "generate",
        "Write a new Whispers case to standard output",
        {{"GAME", &flags->game, "whispers", Flag::Need::required},
         {"--seed", &flags->seed, "The same seed and difficulty give the same case", Flag::Need::required},
         {"--difficulty", &flags->difficulty, "From 1 to 4 (2)"}},
        [flags] { return generate(*flags); }};
}

}  // namespace inquest::cli
