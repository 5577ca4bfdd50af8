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

void check_listed_case(const Field& root, const Field& name, const std::string& path, const Folder& folder) {
    const auto file = folder(path);
    if (!file)
        return name.report(fmt::format("{} cannot be read.", in_quotes(path)),
                           fmt::format("List each case by its folder's name. {}", file.error().reason));
    Source listed(path, *file);
    const std::string game = Field(listed)["game"].text();
    if (!game.empty() && name_key(game) != name_key(root["game"].text()))
        name.report(fmt::format("This case is for another game, {}.", in_quotes(game)),
                    "Give a campaign and its cases the same `game`.");
}

}  // namespace

Inspection read_campaign(const Field& root, const Folder& folder) {
    Inspection found{.title = root.required("title").line(longest_title)};
    if (root["blurb"]) found.blurb = root["blurb"].line(longest_line);
    found.cover = read_picture(root["cover"], folder);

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
        check_listed_case(root, name, path, folder);
        found.contents.push_back(path);
    }
    return found;
}

}  // namespace inquest::content
