#include <fmt/ranges.h>
#include <algorithm>
#include <ranges>

#include "catalogue/games.hpp"
#include "cli/command.hpp"
#include "content/campaign.hpp"
#include "content/library.hpp"
#include "content/work_reports.hpp"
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
    std::vector<Problem> warnings;
    // These three are for a case.
    std::optional<bool> proved;
    std::optional<std::string> checked;
    std::optional<std::string> unchecked;
};
INQUEST_DESCRIBE(Verdict, (path, ok, game, kind, problems, warnings, proved, checked, unchecked))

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

Verdict verdict_on(const content::Library& library, const content::Listing& listing) {
    Verdict verdict{listing.path,     false,           if_known(listing.game), if_known(listing.kind),
                    listing.problems, listing.warnings};
    if (verdict.problems.empty()) {
        if (const auto pack = share::pack_work(library, listing); !pack)
            verdict.problems.push_back({listing.path, 0, 0, "It cannot be exported.", pack.error().reason});
    }
    verdict.ok = verdict.problems.empty();
    if (listing.kind == content::case_kind)
        verdict.proved = verdict.ok && listing.assurance && listing.assurance->proved;
    if (verdict.ok && listing.assurance) {
        verdict.checked = listing.assurance->checked;
        verdict.unchecked = listing.assurance->unchecked;
    }
    return verdict;
}

void print(const Verdict& verdict, const std::string& title, bool json) {
    for (const Problem& problem : verdict.problems) fmt::print(stderr, "{}\n", to_string(problem));
    for (Problem warning : verdict.warnings) {
        warning.cause.insert(0, "Warning: ");
        fmt::print(stderr, "{}\n", to_string(warning));
    }
    if (json) return fmt::print("{}\n", encode(verdict).text);
    if (!verdict.ok) return;
    fmt::print("{}: ok ({} {}, \"{}\")\n", verdict.path, *verdict.game, *verdict.kind, title);
    if (verdict.checked)
        fmt::print("  {}: {}\n  {}\n", verdict.proved == true ? "Proved" : "Checked", *verdict.checked,
                   *verdict.unchecked);
}

struct CheckFlags {
    std::vector<std::string> paths;
    bool json = false;
    // By the report's name.
    std::map<std::string, bool> reports;
};

// A case that does not pass yet is the one that most needs a report, so only unreadable files stop this.
Exit print_report(const std::string& path, const std::string& name) {
    const content::Library library = works_at(path);
    if (const auto problem = nothing_at(path, library)) return fail(Exit::wrong_input, to_string(*problem));
    if (library.listings().size() > 1)
        return fail(Exit::wrong_usage,
                    fmt::format("{} holds more than one work. Name one case's folder.", path));
    const content::Listing& listing = library.listings().front();
    const auto text = content::write_report(library, name);
    if (text) {
        fmt::print("{}", *text);
        return Exit::done;
    }
    for (const Problem& problem : listing.problems) fmt::print(stderr, "{}\n", to_string(problem));
    return listing.game.empty() ? Exit::wrong_input : fail(Exit::wrong_input, text.error().reason);
}

Exit check(const CheckFlags& flags) {
    for (const auto& [name, wanted] : flags.reports) {
        if (!wanted) continue;
        if (flags.paths.size() == 1 && !flags.json &&
            std::ranges::count(flags.reports | std::views::values, true) == 1)
            return print_report(flags.paths.front(), name);
        return fail(Exit::wrong_usage, fmt::format("--{} takes one case, and no other flag.", name));
    }
    Exit status = Exit::done;
    for (const std::string& path : flags.paths) {
        const content::Library library = works_at(path);
        std::vector<content::Listing> listings = library.listings();
        if (const auto problem = nothing_at(path, library))
            listings = {{.path = path, .problems = {*problem}}};
        for (const content::Listing& listing : listings) {
            const Verdict verdict = verdict_on(library, listing);
            print(verdict, listing.title, flags.json);
            // So that a log of both streams has each work's lines together.
            std::fflush(stdout);
            if (!verdict.ok) status = Exit::wrong_input;
        }
    }
    return status;
}

}  // namespace

Command check_command() {
    auto flags = std::make_shared<CheckFlags>();
    Command command{
        "check",
        "Check card sets, boards, cases and campaigns, and list every problem",
        {{"PATH", &flags->paths, "A YAML file, a folder to search, or a zip", Flag::Need::required},
         {"--json", &flags->json, "Write one JSON object for each work"}},
        [flags] { return check(*flags); }};
    std::map<std::string, std::vector<std::string>> abouts;
    for (const Game* game : all_games()) {
        for (const ContentFormat& format : game->authoring().formats) {
            for (const WorkReport& report : format.reports) abouts[report.name].push_back(report.about);
        }
    }
    for (const auto& [name, about] : abouts)
        command.flags.push_back(
            {"--" + name, &flags->reports[name], fmt::format("Write {}", fmt::join(about, ", or "))});
    return command;
}

}  // namespace inquest::cli
