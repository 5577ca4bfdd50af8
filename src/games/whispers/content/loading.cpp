#include <algorithm>

#include "content/campaign.hpp"
#include "content/generating/requests.hpp"
#include "core/encode.hpp"
#include "games/whispers/content/check/fairness.hpp"
#include "games/whispers/content/check/outline.hpp"
#include "games/whispers/content/draft.hpp"
#include "games/whispers/content/generator/generator.hpp"
#include "games/whispers/game.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers {
namespace {

content::Source open_source(const Folder& folder, const std::string& entry) {
    const auto file = folder(entry);
    return {entry, file.value_or(make_file(entry, ""))};
}

Inspection inspect_campaign(const Field& given, const Folder& folder) {
    const Field root =
        given.with_keys({"game", "format", "title", "blurb", "cover", "introduction", "cases"});
    root.check_format(newest_format);
    Inspection found = content::read_campaign(root, folder);
    for (const auto& paragraph : read_prose(root["introduction"])) {
        found.introduction = found.introduction ? *found.introduction + "\n\n" : "";
        for (const Span& span : paragraph) *found.introduction += span.text;
    }
    return found;
}

Assurance assurance() {
    return {.proved = true,
            .checked = "The facts on the four cards force all three answers, and every card is needed.",
            .unchecked = "Only a playtest can show that the prose and pictures convey those facts."};
}

Inspection inspect_case(const Field& root, const Folder& folder) {
    const Case file = read_case(root, folder);
    return {.title = file.scene.title,
            .blurb = file.blurb,
            .cover = file.scene.cover,
            .difficulty = file.scene.difficulty,
            .assurance = assurance()};
}

Refusable<Case> load_case(const Folder& folder, const std::string& entry) {
    content::Source source = open_source(folder, entry);
    Case file = read_case(Field(source), folder);
    if (source.ok()) return file;
    return refuse("The case cannot be read. Its first problem is {}", to_string(source.problems().front()));
}

template <auto read>
Inspection inspect_with(const Folder& folder, const std::string& entry) {
    content::Source source = open_source(folder, entry);
    Inspection found = read(Field(source), folder);
    found.problems = source.problems();
    found.warnings = source.warnings();
    return found;
}

std::vector<Problem> prove_case(const Folder& folder, const std::string& entry) {
    return load_case(folder, entry).map(check_fairness).value_or(std::vector<Problem>{});
}

std::vector<Problem> warn_of_case(const Folder& folder, const std::string& entry) {
    return load_case(folder, entry).map(find_slips).value_or(std::vector<Problem>{});
}

Refusable<std::string> report_solution(const Work& work) {
    return load_case(work.folder(), work.entry).map(describe_solution);
}

Refusable<std::string> report_grid(const Work& work) {
    const Folder folder = work.folder();
    content::Source source = open_source(folder, work.entry);
    return grid_of(Field(source), folder).map([](const CaseGrid& grid) { return encode(grid).text + '\n'; });
}

}  // namespace

Authoring authoring() {
    return {
        .formats = {{.kind = content::case_kind,
                     .stock_name = content::case_kind,
                     .has_parts = true,
                     .inspect = inspect_with<inspect_case>,
                     .prove = prove_case,
                     .warn = warn_of_case,
                     .reports = {{"walkthrough", "the deductions that solve a Whispers case",
                                  report_solution},
                                 {"outline", "the studio's grid of a Whispers case as JSON", report_grid}}},
                    // A campaign's cases are works of their own, and nothing passes between them.
                    {.kind = content::campaign_kind,
                     .stock_name = content::campaign_kind,
                     .marker_key = "cases",
                     .has_parts = true,
                     .inspect = inspect_with<inspect_campaign>,
                     .prove = nothing_to_check,
                     .warn = nothing_to_check}},
        .generators = {{content::case_kind, generator::generate}}};
}

std::vector<WorkName> Whispers::needs(const Options& options) {
    return content::written_case(options.case_id);
}

std::vector<GeneratorRequest> Whispers::to_generate(const Options& options, const GeneratorSeed& from) {
    return content::generated_case(options.case_id, options.difficulty, from);
}

Refusable<Case> Whispers::load(std::span<const Work> works, const Options& options) {
    const auto is_seat = [](Seat seat) { return seat >= 0 && seat < agent_count; };
    if (options.apart.size() > agent_count || !std::ranges::all_of(options.apart, is_seat))
        return refuse("The option `apart` lists seats from 0 to {}.", agent_count - 1);
    if (works.empty()) return refuse("There is no case to play.");
    auto file = load_case(works.front().folder(), works.front().entry);
    if (file) file->scene.options = options;
    return file;
}

}  // namespace inquest::whispers
