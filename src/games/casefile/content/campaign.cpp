#include <algorithm>
#include <filesystem>

#include "games/casefile/content/check/check.hpp"
#include "games/casefile/content/continuity/story.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {

Inspection inspect_campaign(const Folder& folder, const std::string& entry) {
    Draft draft(folder, entry);
    const Field root = draft.root().with_keys({"game", "format", "title", "blurb", "cover", "cases",
                                               "to be continued", "files", "cast", "map", "timeline"});
    root.check_format(newest_format);
    Inspection found = content::read_campaign(root, folder);
    root["to be continued"].flag();
    read_parts(draft, story_keys);
    found.problems = draft.problems();
    found.warnings = draft.warnings();
    return found;
}

std::vector<Problem> prove_campaign(const Folder& folder, const std::string& entry) {
    Draft campaign(folder, entry);
    read_parts(campaign, story_keys);
    std::vector<Story> stories{read_story(campaign)};
    std::vector<Problem> problems = campaign.problems();
    std::vector<Case> cases;
    for (const std::filesystem::path path : inspect_campaign(folder, entry).contents) {
        const Folder inner = [&](const std::string& file) { return folder(path.parent_path() / file); };
        Draft draft(inner, content::case_entry, path.parent_path());
        if (!prove_case(draft, stories.emplace_back()).empty()) {
            problems.push_back({path, 0, 0, "This case has problems, so its campaign cannot be checked.",
                                "Mend those that are listed under the case itself."});
        } else if (!stories.front().cast.empty() && !stories.back().dates) {
            problems.push_back(problem_at(draft.file.origin,
                                          "The campaign has a cast, and this case has no `date`.",
                                          "Give its first day, such as `date: 4 May 1971`."));
        }
        cases.push_back(std::move(draft.file));
    }
    if (!problems.empty()) return problems;
    problems = check_campaign(cases, campaign.root()["to be continued"].flag());
    std::ranges::move(check_continuity(stories, Cast::whole), std::back_inserter(problems));
    return problems;
}

std::vector<Problem> warn_of_campaign(const Folder& folder, const std::string& entry) {
    Draft campaign(folder, entry);
    read_parts(campaign, story_keys);
    std::vector<Story> stories{read_story(campaign)};
    std::vector<Problem> warnings;
    for (const std::filesystem::path path : inspect_campaign(folder, entry).contents) {
        const Folder inner = [&](const std::string& file) { return folder(path.parent_path() / file); };
        Draft draft(inner, content::case_entry, path.parent_path());
        read_case(draft);
        if (!draft.problems().empty()) continue;
        const Story& own = stories.emplace_back(read_story(draft));
        // The case lists these itself.
        if (!find_unlikely_culprits(draft.file, own, std::span(&own, 1)).empty()) continue;
        std::ranges::move(find_unlikely_culprits(draft.file, own, stories), std::back_inserter(warnings));
    }
    return warnings;
}

}  // namespace inquest::casefile
