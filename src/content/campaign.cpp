#include "content/campaign.hpp"

#include <filesystem>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

constexpr std::size_t most_cases = 20;
constexpr int longest_title = 60;
constexpr int longest_line = 300;

}  // namespace

Inspection read_campaign(const Field& root, const Folder& folder) {
    Inspection found{.kind = campaign_kind, .title = root.required("title").line(longest_title)};
    if (root["blurb"]) found.blurb = root["blurb"].line(longest_line);
    found.cover = read_picture(root.reader(), root["cover"].node(), folder);

    const Field listed = root.required("cases");
    std::vector<Field> cases = listed.items();
    if (cases.empty() || cases.size() > most_cases) {
        listed.report(fmt::format("A campaign has from 1 to {} cases.", most_cases),
                      "List their folders in order.");
        cases.clear();
    }
    for (const Field& name : cases) {
        const std::string path = std::filesystem::path(name.line(longest_line)) / case_entry;
        if (find_name(path, found.contents)) name.report("This case is listed twice.", "Keep one.");
        if (const auto file = folder(path); !file)
            name.report(fmt::format("{} cannot be read.", in_quotes(path)), file.error().reason);
        found.contents.push_back(path);
    }
    return found;
}

}  // namespace inquest::content
