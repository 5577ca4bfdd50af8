// The mistakes of people who write stories and not YAML, and what they are told.

#include <gmock/gmock.h>

#include "content/campaign.hpp"
#include "content/names.hpp"
#include "content/picture.hpp"
#include "content/proofreading.hpp"

namespace inquest::content {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> told(const std::vector<Problem>& problems) {
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const Problem& problem : problems) lines.push_back(to_string(problem));
    return lines;
}

std::vector<std::string> told(const Source& source) { return told(source.problems()); }

Work work_of(const std::string& yaml) { return {"f.yaml", {{"f.yaml", make_file("f.yaml", yaml)}}}; }

TEST(Mistakes, BrokenYamlIsExplainedAtTheLineToMend) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"a: 1\ntext: **Dot** came.\n", ":2:.*cannot start with \\*"},
        {"text:\n  **Ada:** No.\n", ":2:.*cannot start with \\*"},
        {"text: [Ada](record) came.\n", ":1:.*cannot start with \\["},
        {"text: \"No,\" she says.\n", ":1:.*cannot start with \".*below a `\\|`"},
        {"a: 1\n{guest} left: b\n", ":2:.*cannot start with \\{"},
        {"text: He says: no.\n", ":1:.*holds a colon"},
        {"a: 1\ntitle:Hut\nb: 2\n", ":2:.*colon has no space"},
        {"a:\n  - b\n  -c\n", ":3:.*dash has no space"},
        {"a:\n  - b\n  • c\n", ":3:.*no bullets"},
        {"a:\n  - b\n - c\n", ":3:.*does not fit under"},
        {"a:\n  text: |\n    One.\n  Two.\n  b: 1\n", ":4:.*further left"},
        {"a:\n  text: |\n    One.\n  Two.\nb:\n", ":4:.*further left"},
        {"a:\n  1: b\n  - 2:\n", ":3:.*does not fit under"},
        {"a:\n  b: c\n d: e # note: f\n", ":3:.*does not fit under"},
        {"map: |\n    #1#\n  AA<.\n", ":3:"},
        {"a: [b,\n  [c], d\ne: f\ng: h\n", ":1:.*never closed"},
        {"theme: {wall: #123456}\nb: [c]\n", ":1:.*# starts a comment"},
    };
    for (const auto& [yaml, report] : mistakes)
        EXPECT_THAT(told(Source("f", yaml)), ElementsAre(ContainsRegex(report))) << yaml;
}

TEST(Mistakes, ValidYamlThatLosesWordsIsReportedInAWork) {
    const std::string yaml = "é: Room #9\nweapons:\n  - Mop\n    - Rope\n";
    EXPECT_THAT(told(proofread(work_of(yaml), {})),
                ElementsAre(ContainsRegex(":1:.*would be lost"), ContainsRegex(":4:5:.*indented too far")));
    EXPECT_THAT(told(Source("f", yaml)), IsEmpty());
}

TEST(Mistakes, CommentsQuotationsAndLongLinesAreNoSlips) {
    const Work work = work_of(R"(a: 5 # 1 to 7
b: 5 #days
c: "Room #9"
d: No.#9
e: |
  Room #9
  - an item
f:
  - one line
    and - another
  - last)");
    EXPECT_THAT(told(Source("f", *work.files.at("f.yaml").bytes)), IsEmpty());
    EXPECT_THAT(told(proofread(work, {})), IsEmpty());
}

TEST(Mistakes, AStrayKeyIsToldWhatItMayHaveBeen) {
    const auto advice = [](std::string_view yaml) {
        Source source("f", yaml);
        Field(source).with_keys({"game", "title", "text"});
        return source.problems().at(0).fix;
    };
    EXPECT_EQ(advice("game: a\nname: b"), "Use one of: title, text.");
    EXPECT_THAT(advice("{title: Prints, on file}"), HasSubstr("before the comma"));
    EXPECT_THAT(advice("Just words."), HasSubstr("after `text:`"));
}

TEST(Mistakes, AListWithNoBracketsIsNotTakenForOneName) {
    const std::vector<std::string> leads{"1", "2"};
    EXPECT_EQ(suggest_name("1, 2", leads), "Put a list in [square brackets].");
    EXPECT_EQ(suggest_name("3", leads), "Use one of: 1, 2.");
}

TEST(Mistakes, APictureFromElsewhereIsToBeCopiedIn) {
    Source source("f", R"(['https://example.org/a.png', 'C:\Art\a.png'])");
    for (const Field& path : Field(source).list()) read_picture(path, {});
    EXPECT_THAT(told(source), ElementsAre(HasSubstr("Save a copy"), HasSubstr("Save a copy")));
}

TEST(Mistakes, ANewerFormatIsTheOnlyProblem) {
    Source source("f", "novelty: 1\nformat: 2\n");
    const Field root = Field(source).with_keys({"format", "title"});
    root.check_format(1);
    root.required("title");
    EXPECT_THAT(
        told(proofread(work_of("a: Room #9"), source.problems())),
        ElementsAre(
            "f:2:9: This file is in format 2, and this Inquest reads up to format 1. Upgrade Inquest."));
}

TEST(Mistakes, ACampaignListsTheFoldersOfItsOwnGamesCases) {
    const Work work{"",
                    {{"a/case.yaml", make_file("case.yaml", "game: Whispers")},
                     {"b/case.yaml", make_file("case.yaml", "game: casefile")}}};
    Source source("f", "game: whispers\ntitle: T\ncases: [a, b, The Mill]");
    read_campaign(Field(source), work.folder());
    EXPECT_THAT(told(source), ElementsAre(HasSubstr("for another game"), HasSubstr("by its folder's name")));
}

}  // namespace
}  // namespace inquest::content
