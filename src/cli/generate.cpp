#include <fmt/ranges.h>
#include <iostream>

#include "catalogue/games.hpp"
#include "cli/command.hpp"
#include "content/disk.hpp"
#include "core/text.hpp"

namespace inquest::cli {
namespace {

struct GenerateFlags {
    std::string game;
    std::uint64_t seed = 0;
    int difficulty = 2;
    std::vector<std::string> wanted;
    std::string folder;
};

std::vector<std::string> games_with_generators() {
    std::vector<std::string> ids;
    for (const Game* game : all_games()) {
        if (!game->authoring().generators.empty()) ids.push_back(game->info().id);
    }
    return ids;
}

Refusable<> read_own_files(const std::filesystem::path& folder, GeneratorRequest& request) {
    for (const std::filesystem::path& path : content::find_files(folder)) {
        if (!content::is_yaml(path)) continue;
        const auto bytes = content::read_file(path);
        if (!bytes) return refuse("{}: {}", path.string(), bytes.error().reason);
        request.own_files[path.lexically_relative(folder).generic_string()] = *bytes;
    }
    if (request.own_files.empty())
        return refuse("{} is not a folder of YAML files.", in_quotes(folder.string()));
    return {};
}

Exit generate(const GenerateFlags& flags) {
    const auto game = find_game(all_games(), flags.game);
    if (!game || (*game)->authoring().generators.empty())
        return fail(Exit::wrong_usage,
                    fmt::format(R"(Cases are generated for "{}" alone, not {}.)",
                                fmt::join(games_with_generators(), R"(" and ")"), in_quotes(flags.game)));
    const Generator& generator = (*game)->authoring().generators.front();
    GeneratorRequest request{
        .seed = Seed::from_number(flags.seed), .difficulty = flags.difficulty, .wanted = flags.wanted};
    if (const auto read = flags.folder.empty() ? Refusable<>() : read_own_files(flags.folder, request); !read)
        return fail(Exit::wrong_input, read.error().reason);
    const auto made = generator.generate(request);
    if (!made) return fail(flags.folder.empty() ? Exit::wrong_usage : Exit::wrong_input, made.error().reason);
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
         {"--difficulty", &flags->difficulty, "From 1 to 3 for Casefile, or to 4 for Whispers (2)"},
         {"--with", &flags->wanted, "Use this trick, twist, setting or other part"},
         {"--parts", &flags->folder, "A folder of your own parts, to add to the built-in ones"}},
        [flags] { return generate(*flags); }};
}

}  // namespace inquest::cli
