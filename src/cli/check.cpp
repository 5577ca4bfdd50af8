#include <algorithm>

#include "catalogue/games.hpp"
#include "cli/command.hpp"
#include "content/library.hpp"
#include "core/encode.hpp"
#include "share/unpack.hpp"

namespace inquest::cli {
namespace {

struct Verdict {
    std::string path;
    bool ok = false;
    std::optional<std::string> game;
    std::optional<std::string> kind;
    std::vector<Problem> problems;
};
INQUEST_DESCRIBE(Verdict, (path, ok, game, kind, problems))

std::optional<std::string> if_known(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

content::Library works_at(const std::string& path) {
    if (share::is_zip_file(path)) return share::check_file_at(all_games(), path).works;
    content::Library library(all_games());
    library.add(path);
    return library;
}

std::optional<Problem> nothing_at(const std::string& path, const content::Library& library) {
    if (std::error_code error; !std::filesystem::exists(path, error))
        return Problem{path, 0, 0, "There is no such file or folder.", "Check the spelling."};
    if (!library.listings().empty()) return std::nullopt;
    return Problem{path, 0, 0, "There is nothing to check here.", "A work's file ends in .yaml."};
}

void print(const content::Listing& listing, bool json) {
    const bool ok = listing.problems.empty();
    for (const Problem& problem : listing.problems) fmt::print(stderr, "{}\n", to_string(problem));
    if (json) {
        const Verdict verdict{listing.path, ok, if_known(listing.game), if_known(listing.kind),
                              listing.problems};
        fmt::print("{}\n", encode(verdict).text);
    } else if (ok) {
        fmt::print("{}: ok ({} {}, \"{}\")\n", listing.path, listing.game, listing.kind, listing.title);
    }
}

struct CheckFlags {
    std::vector<std::string> paths;
    bool json = false;
    bool walkthrough = false;
    bool graph = false;
};

// A case that is not fair yet is the one that most needs studying, so only unreadable files stop this.
Exit study(const std::string& path, Study wanted) {
    const content::Library library = works_at(path);
    if (const auto problem = nothing_at(path, library)) return fail(Exit::wrong_input, to_string(*problem));
    if (library.listings().size() > 1)
        return fail(Exit::wrong_usage,
                    fmt::format("{} holds more than one work. Name one case's folder.", path));
    const content::Listing& listing = library.listings().front();
    const auto text = find_game(all_games(), listing.game).and_then([&](const Game* game) {
        return game->study(library.works().front(), wanted);
    });
    if (text) {
        fmt::print("{}", *text);
        return Exit::done;
    }
    for (const Problem& problem : listing.problems) fmt::print(stderr, "{}\n", to_string(problem));
    return listing.game.empty() ? Exit::wrong_input : fail(Exit::wrong_input, text.error().reason);
}

Exit check(const CheckFlags& flags) {
    if (flags.walkthrough || flags.graph) {
        if (flags.paths.size() > 1 || flags.json || (flags.walkthrough && flags.graph))
            return fail(Exit::wrong_usage,
                        "--walkthrough and --graph each take one case, and no other flag.");
        return study(flags.paths.front(), flags.graph ? Study::graph : Study::walkthrough);
    }
    Exit status = Exit::done;
    for (const std::string& path : flags.paths) {
        const content::Library library = works_at(path);
        std::vector<content::Listing> listings = library.listings();
        if (const auto problem = nothing_at(path, library))
            listings = {{.path = path, .problems = {*problem}}};
        for (const content::Listing& listing : listings) {
            print(listing, flags.json);
            if (!listing.problems.empty()) status = Exit::wrong_input;
        }
    }
    return status;
}

}  // namespace

Command check_command() {
    auto flags = std::make_shared<CheckFlags>();
    return {"check",
            "Check card sets, boards, cases and campaigns, and list every problem",
            {{"PATH", &flags->paths, "A YAML file, a folder to search, or a zip", Flag::Need::required},
             {"--json", &flags->json, "Write one JSON object for each work"},
             {"--walkthrough", &flags->walkthrough,
              "Write how one case is solved: winning play for Casefile, the deductions for Whispers"},
             {"--graph", &flags->graph, "Write a Casefile case's leads as a graph for Graphviz"}},
            [flags] { return check(*flags); }};
}

}  // namespace inquest::cli
