#include "games/casefile/casefile.hpp"
#include "games/casefile/content/check/check.hpp"
#include "games/casefile/content/continuity/story.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

bool is_campaign(Draft& draft) { return static_cast<bool>(draft.root()["cases"]); }

Refusable<Case> load_case(const Work& work) {
    const Folder folder = work.folder();
    Draft draft(folder, work.entry);
    if (is_campaign(draft)) return refuse("This is a campaign. Name one of its cases.");
    read_case(draft);
    if (const auto problems = draft.problems(); !problems.empty())
        return refuse("The case cannot be read. Its first problem is {}", to_string(problems.front()));
    return std::move(draft.file);
}

}  // namespace

std::vector<Problem> prove_case(Draft& draft, Story& story) {
    read_case(draft);
    if (draft.problems().empty()) story = read_story(draft);
    if (!draft.problems().empty()) return draft.problems();
    std::vector<Problem> problems = check_continuity(std::span(&story, 1), Cast::partial);
    std::ranges::move(check_case(draft.file), std::back_inserter(problems));
    return problems;
}

Inspection Casefile::inspect(const Folder& folder, const std::string& entry) {
    Draft draft(folder, entry);
    if (is_campaign(draft)) return inspect_campaign(folder, entry);
    read_case(draft);
    const Scene& scene = draft.file.scene;
    return {case_kind, scene.title, draft.problems(),
            scene.blurb.empty() ? std::nullopt : std::optional(scene.blurb), scene.cover};
}

std::vector<Problem> Casefile::prove(const Folder& folder, const std::string& entry) {
    Draft draft(folder, entry);
    if (is_campaign(draft)) return prove_campaign(folder, entry);
    Story story;
    return prove_case(draft, story);
}

Refusable<std::string> Casefile::study(const Work& work, Study wanted) {
    const auto file = load_case(work);
    if (!file) return refusal_of(file);
    if (wanted == Study::graph) return draw_graph(*file);
    return find_walkthroughs(*file).map([](const std::vector<Plan>& plans) {
        std::string text = "walkthroughs:\n";
        int count = 0;
        for (const Plan& plan : plans) text += write_walkthrough(fmt::format("Route {}", ++count), plan);
        return text;
    });
}

std::vector<WorkName> Casefile::needs(const Options& options) { return {{case_kind, options.case_id}}; }

Refusable<Case> Casefile::load(std::span<const Work> works, const Options& options) {
    auto file = load_case(works.front());
    if (file) file->scene.options = options;
    return file;
}

}  // namespace inquest::casefile
