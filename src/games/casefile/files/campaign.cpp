#include <algorithm>
#include <filesystem>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/casefile/check/check.hpp"
#include "games/casefile/files/files.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t most_cases = 20;
constexpr auto case_entry = "case.yaml";

}  // namespace

Inspection inspect_campaign(const Folder& folder, const std::string& entry) {
    Draft draft(folder, entry);
    const Field root =
        draft.root().with_keys({"game", "format", "title", "blurb", "cover", "cases", "to be continued"});
    root.reader().check_format(root.node(), newest_format);
    Inspection found{.kind = campaign_kind, .title = root.required("title").line(longest_name)};
    if (root["blurb"]) found.blurb = root["blurb"].line(longest_line);
    found.cover = content::read_picture(root.reader(), root["cover"].node(), folder);

    root["to be continued"].flag();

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
    std::vector<Case> cases;
    std::vector<Problem> problems;
    for (const std::filesystem::path path : inspect_campaign(folder, entry).contents) {
        const auto within = [&](const std::string& file) { return (path.parent_path() / file).string(); };
        const Folder inner = [&](const std::string& file) { return folder(within(file)); };
        Draft draft(inner, case_entry);
        read_case(draft);
        std::vector<Problem> own = draft.problems();
        if (own.empty()) own = check_case(draft.file);
        if (!own.empty()) {
            problems.push_back(
                {path, 0, 0, "This case of the campaign has problems.", "Check its folder to see them."});
        }
        for (Sheet& sheet : draft.file.sheets) sheet.origin.file = within(sheet.origin.file);
        for (Trace& trace : draft.file.traces) trace.origin.file = within(trace.origin.file);
        cases.push_back(std::move(draft.file));
    }
    Draft campaign(folder, entry);
    return problems.empty() ? check_campaign(cases, campaign.root()["to be continued"].flag()) : problems;
}

}  // namespace inquest::casefile
