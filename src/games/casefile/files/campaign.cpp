#include <algorithm>
#include <filesystem>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/casefile/check/check.hpp"
#include "games/casefile/continuity/story.hpp"
#include "games/casefile/files/files.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t most_cases = 20;
constexpr auto case_entry = "case.yaml";

}  // namespace

Inspection inspect_campaign(const Folder& folder, const std::string& entry) {
    Draft draft(folder, entry);
    const Field root = draft.root().with_keys({"game", "format", "title", "blurb", "cover", "cases",
                                               "to be continued", "files", "cast", "map", "timeline"});
    root.reader().check_format(root.node(), newest_format);
    Inspection found{.kind = campaign_kind, .title = root.required("title").line(longest_name)};
    if (root["blurb"]) found.blurb = root["blurb"].line(longest_line);
    found.cover = content::read_picture(root.reader(), root["cover"].node(), folder);

    root["to be continued"].flag();
    read_parts(draft, story_keys);

    const Field listed = root.required("cases");
    std::vector<Field> cases = listed.items();
    if (cases.empty() || cases.size() > most_cases) {
        listed.report(fmt::format("A campaign has from 1 to {} cases.", most_cases),
                      "List their folders in order.");
        cases.clear();
    }
    for (const Field& name : cases) {
        const std::string path = std::filesystem::path(name.line(longest_line)) / case_entry;
        if (content::find_name(path, found.contents)) name.report("This case is listed twice.", "Keep one.");
        if (const auto file = folder(path); !file)
            name.report(fmt::format("{} cannot be read.", in_quotes(path)), file.error().reason);
        found.contents.push_back(path);
    }
    found.problems = draft.problems();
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
        Draft draft(inner, case_entry, path.parent_path());
        if (!prove_case(draft, stories.emplace_back()).empty()) {
            problems.push_back(
                {path, 0, 0, "This case of the campaign has problems.", "Check its folder to see them."});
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

}  // namespace inquest::casefile
