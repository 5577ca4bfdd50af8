#include <fmt/ranges.h>

#include <algorithm>

#include "content/generating/requests.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "games/casefile/casefile.hpp"
#include "games/casefile/content/check/check.hpp"
#include "games/casefile/content/check/outline.hpp"
#include "games/casefile/content/continuity/story.hpp"
#include "games/casefile/content/generator/generator.hpp"
#include "games/casefile/content/reading.hpp"
#include "games/casefile/game.hpp"
#include "games/casefile/proof/deriving.hpp"

namespace inquest::casefile {
namespace {

void derive(Case& file) {
    derive_mentions(file);
    derive_from_logic(file);
}

Assurance assurance(const Case& file) {
    std::vector<std::string> unproved;
    bool proves_any = false;
    for (const Puzzle& puzzle : file.puzzles) {
        if (!puzzle.asked.main) continue;
        proves_any = proves_any || puzzle.has_logic();
        if (!puzzle.has_logic()) unproved.push_back(in_quotes(puzzle.asked.ask));
    }
    if (unproved.empty())
        return {
            .proved = true,
            .checked =
                "The papers agree, every team has time to gather papers that force each main answer, and no "
                "one paper forces any.",
            .unchecked =
                "Only a playtest can show that the prose and pictures convey what each paper is said to "
                "show."};
    if (proves_any)
        return {.checked = "Every paper is reachable, and the papers force each main answer that has logic.",
                .unchecked =
                    fmt::format("There is no logic for {}, so nothing proves that its evidence is enough.",
                                fmt::join(unproved, " or "))};
    return {.checked =
                "Every paper is reachable, and every team has time to gather the evidence that the writer "
                "lists for the main answers.",
            .unchecked =
                "Only reachability was checked. Nothing proves that this evidence points to those answers."};
}

Inspection inspect_case(const Folder& folder, const std::string& entry) {
    Draft draft(folder, entry);
    read_case(draft);
    const Scene& scene = draft.file.scene;
    return {.title = scene.title,
            .problems = draft.problems(),
            .blurb = scene.blurb.empty() ? std::nullopt : std::optional(scene.blurb),
            .cover = scene.cover,
            .warnings = draft.warnings(),
            .assurance = draft.problems().empty() ? std::optional(assurance(draft.file)) : std::nullopt};
}

std::vector<Problem> prove_lone_case(const Folder& folder, const std::string& entry) {
    Draft draft(folder, entry);
    Story story;
    return prove_case(draft, story);
}

std::vector<Problem> warn_of_lone_case(const Folder& folder, const std::string& entry) {
    Draft draft(folder, entry);
    read_case(draft);
    if (!draft.problems().empty()) return {};
    derive_mentions(draft.file);
    std::vector<Problem> warnings = find_slips(draft.file);
    const Story story = read_story(draft);
    std::ranges::move(find_unlikely_culprits(draft.file, story, std::span(&story, 1)),
                      std::back_inserter(warnings));
    return warnings;
}

Refusable<std::string> report_graph(const Work& work) { return load_case(work).map(draw_graph); }

Refusable<std::string> report_evidence(const Work& work) { return load_case(work).map(list_evidence); }

Refusable<std::string> report_outline(const Work& work) {
    return load_case(work).map([](const Case& file) { return encode(map_of(file)).text + '\n'; });
}

Refusable<std::string> report_approaches(const Work& work) {
    return load_case(work).map([](const Case& file) { return encode(approaches_in(file)).text + '\n'; });
}

Refusable<std::string> report_walkthroughs(const Work& work) {
    return load_case(work).and_then(write_walkthroughs);
}

}  // namespace

Refusable<Case> load_case(const Work& work) {
    const Folder folder = work.folder();
    Draft draft(folder, work.entry);
    read_case(draft);
    if (const auto problems = draft.problems(); !problems.empty())
        return refuse("The case cannot be read. Its first problem is {}", to_string(problems.front()));
    derive(draft.file);
    return std::move(draft.file);
}

Refusable<std::string> write_walkthroughs(const Case& file) {
    return find_walkthroughs(file).map([&](const std::vector<Plan>& plans) {
        std::string text = "walkthroughs:\n";
        int count = 0;
        for (const Plan& plan : plans)
            text += write_walkthrough(file, fmt::format("Route {}", ++count), plan);
        return text;
    });
}

std::vector<Problem> prove_case(Draft& draft, Story& story) {
    read_case(draft);
    if (draft.problems().empty()) story = read_story(draft);
    if (!draft.problems().empty()) return draft.problems();
    derive(draft.file);
    std::vector<Problem> problems = check_continuity(std::span(&story, 1), Cast::partial);
    std::ranges::move(check_samples(draft.file, std::span(&story, 1)), std::back_inserter(problems));
    std::ranges::move(check_case(draft.file), std::back_inserter(problems));
    return problems;
}

Authoring authoring() {
    return {
        .formats = {{.kind = case_kind,
                     .stock_name = case_kind,
                     .has_parts = true,
                     .inspect = inspect_case,
                     .prove = prove_lone_case,
                     .warn = warn_of_lone_case,
                     .reports = {{"walkthrough", "winning play for a Casefile case", report_walkthroughs},
                                 {"graph", "a Casefile case's leads as a graph for Graphviz", report_graph},
                                 {"evidence", "the papers that prove a Casefile case's answers",
                                  report_evidence},
                                 {"outline", "the studio's map of a Casefile case as JSON", report_outline},
                                 {"approaches", "the moves that reach each lead of a Casefile case as JSON",
                                  report_approaches}}},
                    {.kind = content::campaign_kind,
                     .stock_name = content::campaign_kind,
                     .marker_key = "cases",
                     .has_parts = true,
                     .inspect = inspect_campaign,
                     .prove = prove_campaign,
                     .warn = warn_of_campaign}},
        .generators = {{case_kind, generator::generate}}};
}

std::vector<WorkName> Casefile::needs(const Options& options) {
    return content::written_case(options.case_id);
}

std::vector<GeneratorRequest> Casefile::to_generate(const Options& options, const GeneratorSeed& from) {
    return content::generated_case(options.case_id, options.difficulty, from);
}

Refusable<Case> Casefile::load(std::span<const Work> works, const Options& options) {
    auto file = load_case(works.front());
    if (file) file->scene.options = options;
    return file;
}

}  // namespace inquest::casefile
