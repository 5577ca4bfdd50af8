#include <algorithm>

#include "cli/command.hpp"
#include "cli/games.hpp"
#include "core/encode.hpp"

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

std::vector<content::Listing> examine(const std::string& path) {
    const auto nothing = [&](const char* cause, const char* fix) {
        return std::vector<content::Listing>{{.path = path, .problems = {{path, 0, 0, cause, fix}}}};
    };
    if (std::error_code error; !std::filesystem::exists(path, error)) {
        return nothing("There is no such file or folder.", "Check the spelling.");
    }
    content::Library library(all_games());
    library.add(path);
    if (library.listings().empty())
        return nothing("There is nothing to check here.", "A work's file ends in .yaml.");
    return library.listings();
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
};

Exit check(const CheckFlags& flags) {
    Exit status = Exit::done;
    for (const std::string& path : flags.paths) {
        for (const content::Listing& listing : examine(path)) {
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
            "Check card sets and boards, and list every problem",
            {{"PATH", &flags->paths, "A YAML file, or a folder to search", Flag::Need::required},
             {"--json", &flags->json, "Write one JSON object for each work"}},
            [flags] { return check(*flags); }};
}

}  // namespace inquest::cli
