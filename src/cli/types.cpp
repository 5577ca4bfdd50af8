#include <fstream>

#include "catalogue/games.hpp"
#include "catalogue/outlines.hpp"
#include "cli/command.hpp"
#include "content/disk.hpp"
#include "service/api/studio_types.hpp"
#include "service/api/types.hpp"
#include "solver/assistant/api.hpp"

namespace inquest::cli {
namespace {

struct TypesFlags {
    std::string folder;
    bool check = false;
};

Exit write_types(const TypesFlags& flags) {
    std::map<std::string, std::string> modules{{"protocol", service::protocol_typescript()}};
    modules["assistant"] = solver::assistant::typescript();
    modules["studio"] = service::studio_typescript();
    modules["outlines"] = outline_typescript();
    for (const Game* game : all_games()) modules[game->info().id] = game->typescript();
    for (const auto& [name, source] : modules) {
        const std::string path = fmt::format("{}/{}.ts", flags.folder, name);
        if (content::read_file(path) == source) continue;
        if (flags.check)
            return fail(Exit::wrong_input,
                        fmt::format("{} is stale. Run: inquest types {}", path, flags.folder));
        if (!(std::ofstream(path) << source << std::flush))
            return fail(Exit::environment_failed, path + " cannot be written.");
    }
    return Exit::done;
}

}  // namespace

Command types_command() {
    auto flags = std::make_shared<TypesFlags>();
    return {
        "types",
        "",
        {{"FOLDER", &flags->folder, "Where the client keeps its generated TypeScript", Flag::Need::required},
         {"--check", &flags->check, "Fail if a file is stale, and write nothing"}},
        [flags] { return write_types(*flags); }};
}

}  // namespace inquest::cli
