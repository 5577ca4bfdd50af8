// Every relative link in the README and the manual leads to a file, and to a heading if it names one.

#include <gmock/gmock.h>
#include <regex>
#include <sstream>

#include "content/disk.hpp"
#include "support/refusals.hpp"
#include "support/temp_folder.hpp"

namespace inquest {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> lines_outside_code(const fs::path& page) {
    std::istringstream text(must(content::read_file(page)));
    std::vector<std::string> lines;
    bool in_code = false;
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with("```")) in_code = !in_code;
        if (!in_code) lines.push_back(line);
    }
    return lines;
}

// As GitHub makes them.
std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (const unsigned char letter : heading.substr(heading.find(' ') + 1)) {
        if (letter == ' ') anchor += '-';
        if (std::isalnum(letter) != 0 || letter == '-' || letter == '_')
            anchor += static_cast<char>(std::tolower(letter));
    }
    return anchor;
}

bool resolves(const fs::path& page, const std::string& link) {
    const std::size_t hash = link.find('#');
    const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
    if (!fs::exists(target)) return false;
    return hash == std::string::npos ||
           std::ranges::any_of(lines_outside_code(target), [&](const std::string& line) {
               return line.starts_with('#') && anchor_of(line) == link.substr(hash + 1);
           });
}

std::vector<std::string> broken_links(const fs::path& page) {
    static const std::regex code_or_link(R"(`[^`]*`|\]\(([^):]+)\))");
    std::vector<std::string> broken;
    for (const std::string& line : lines_outside_code(page)) {
        for (std::sregex_iterator found(line.begin(), line.end(), code_or_link), end; found != end; ++found) {
            if (const auto& link = (*found)[1]; link.matched && !resolves(page, link)) broken.push_back(link);
        }
    }
    return broken;
}

TEST(Manual, EveryRelativeLinkResolves) {
    std::vector<fs::path> pages = content::find_files("docs");
    std::erase_if(pages, [](const fs::path& file) { return file.extension() != ".md"; });
    ASSERT_FALSE(pages.empty());
    pages.insert(pages.end(), {"README.md", "CONTRIBUTING.md", "CHANGELOG.md"});
    for (const fs::path& page : pages) EXPECT_THAT(broken_links(page), testing::IsEmpty()) << page;
}

TEST(Manual, ALostPageOrHeadingIsNoticed) {
    const TempFolder temp;
    const std::string page = temp.write("a.md", R"(## A case's `rules`
[a](a.md) [b](b.md) [c](#a-cases-rules) [d](a.md#rules) `[e](lead 1)` [f](https://example.org))");
    EXPECT_THAT(broken_links(page), testing::ElementsAre("b.md", "a.md#rules"));
}

}  // namespace
}  // namespace inquest
