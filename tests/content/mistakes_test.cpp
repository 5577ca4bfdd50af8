// The mistakes of people who write stories and not YAML, and what they are told.

#include <gmock/gmock.h>

#include "content/campaign.hpp"
#include "content/names.hpp"
#include "content/picture.hpp"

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

using Reports = std::vector<std::pair<std::string, std::string>>;

void expect_one_problem_each(const Reports& mistakes) {
    for (const auto& [yaml, report] : mistakes)
        EXPECT_THAT(told(Source("f", yaml)), ElementsAre(ContainsRegex(report))) << yaml;
}

TEST(Mistakes, BrokenYamlIsExplainedAtTheLineToMend) {
    expect_one_problem_each({
        {"a: 1\ntext: **Dot** came.\n", ":2:.*cannot start with \\*"},
        {"text:\n  **Ada:** No.\n", ":2:.*cannot start with \\*"},
        {"text: [Ada](record) came.\n", ":1:.*cannot start with \\["},
        {"text: \"No,\" she says.\n", ":1:.*cannot start with \".*below a `\\|`"},
        {"a: 1\n{guest} left: b\n", ":2:.*cannot start with \\{"},
        {"text: He says: no.\n", ":1:.*holds a colon"},
        {"a: 1\ntitle:Hut\nb: 2\n", ":2:.*colon has no space"},
        {"a:\n  - b\n  -c\n", ":3:.*dash has no space"},
        {"a:\n  - b\n  • c\n", ":3:.*starts with a bullet"},
        {"a:\n  - b\n - c\n", ":3:.*does not fit under"},
        {"a:\n  text: |\n    One.\n  Two.\n  b: 1\n", ":4:.*further left"},
        {"a:\n  text: |\n    One.\n  Two.\nb:\n", ":4:.*further left"},
        {"a:\n  1: b\n  - 2:\n", ":3:.*does not fit under"},
        {"a:\n  b: c\n d: e # note: f\n", ":3:.*does not fit under"},
        {"map: |\n    #1#\n  AA<.\n", ":3:"},
        {"a: [b,\n  [c], d\ne: f\ng: h\n", ":1:.*never closed"},
        {"theme: {wall: #123456}\nb: [c]\n", ":1:.*# starts a comment"},
        {"a: [b, @c]\n", ":1:.*cannot start with @"},
        {"a: & so on\n", ":1:.*cannot start with &"},
        {"a: > Dear Ann\n", ":1:.*cannot start with >"},
        {"a: - Hello\n", ":1:.*cannot start with a dash"},
        {"a:\n  text: A clue.\n    gain: 1 stress\n", ":3:.*indented further than the key"},
        {"a: 'Tis the season\nb: c\n", ":1:.*never closed"},
    });
}

TEST(Mistakes, AWordProcessorsCharacterIsNamed) {
    expect_one_problem_each({
        {"a:\n  • Mop\n", ":2:3:.*a bullet \\(•, U\\+2022\\)"},
        {"a:\n  \uF0B7\tMop\n", ":2:3:.*a bullet"},
        {"a:\n  * Mop\n", ":2:3:.*a star"},
        {"a:\n  - Mop\n  – Oar\n", ":3:3:.*an en dash"},
        {"a:\n  — name: Mop\n", ":2:3:.*an em dash"},
        {"a:\n\u2003- Mop\n", R"(:2:1:.*an em space \(U\+2003\))"},
        {"a:\n  b: c\n  \u3000d: e\n", ":3:3:.*a wide space"},
        {"a:\n  -\u2009Mop\n", ":2:4:.*a thin space"},
        {"a:\u2002b\n", ":1:3:.*an en space"},
        {"a: \u2002[b, c]\n", ":1:4:.*an en space"},
        {"a: |\n  b\n\u2002\u2002c\n", ":3:1:.*an en space"},
        {"a: b\u2028c: d\n", ":1:.*a line separator"},
        {"a: b\nc：d\ne: f\n", ":2:.*wide colon"},
        {"—\na: b\n", ":1:.*an em dash"},
        {"a: “Note: run”\n", ":1:.*curly quotation marks"},
        {"a: “Room #9”\n", ":1:.*Curly quotation marks"},
        {"a: [\"Ada, the Cook”, Ben]\nb: \"c\"\n", ":1:.*closes with a curly one"},
    });
}

TEST(Mistakes, ACurlyQuotationMarkOrALongDashIsNamedWhereItSpoilsAValue) {
    Source source("f", "days: “3”\nrooms:\n  – Attic\n");
    Field(source)["days"].number(1, 7);
    Field(source)["rooms"].list();
    EXPECT_THAT(told(source),
                ElementsAre(ContainsRegex(":1:.*Curly quotation"), ContainsRegex(":3:.*an en dash")));
}

const Reports slips{
    {"é: Room #9\n", ":1:.*would be lost"},
    {"floor: #c9c8d6\n", ":1:.*would be lost"},
    {"a:\n  - #1 fan\n  - b\n", ":2:.*would be lost"},
    {"weapons:\n  - Mop\n    - Rope\n", ":3:5:.*indented too far"},
    {"a: !Urgent call\n", ":1:4:.*start with !.*\"!Urgent\" would be lost"},
    {"a: ! Run\n", ":1:4:.*start with !"},
    {"a: !Help\n", ":1:4:.*start with !"},
    {"a:\n  - &Sons were here\n", ":2:5:.*start with &"},
    {"a: &Sons\n", ":1:4:.*start with &"},
    {"a: [“Ada, the Cook”, Ben]\n", ":1:5:.*Curly quotation marks.*\"“Ada\""},
    {"a: [Ben, ‘Ada’s aunt, the Cook’]\n", ":1:.*Curly quotation marks"},
    {"a: [“Ada, the Cook\"]\n", ":1:.*Curly quotation marks"},
    {"a:\n  - “Ada: the Cook”\n", ":2:.*Curly quotation marks.*colon"},
    {"a: [„Ada, die Köchin“]\n", ":1:.*Curly quotation marks"},
    {"a: {name: «Ada, the Cook»}\n", ":1:.*Curly quotation marks"},
    {"a: [Ada (cook, retired), Ben]\n", R"(:1:.*comma after "Ada \(cook")"},
    {"a: {title: Prints, on file}\n", ":1:.*a comma ends a text, so \"on file\""},
    {"a: {text: Well, well, well}\n", ":1:.*a comma ends a text"},
    {"a: {text: b, hours:1}\n", ":1:.*colon.*no space"},
};

TEST(Mistakes, ValidYamlThatLosesWordsIsRefused) { expect_one_problem_each(slips); }

TEST(Mistakes, AStoredFileIsNotRefusedForThem) {
    for (const auto& [yaml, report] : slips) {
        if (yaml.find("well, well") != std::string::npos) continue;
        EXPECT_THAT(told(Source("f", yaml, first_syntax)), IsEmpty()) << yaml;
    }
}

TEST(Mistakes, WhatFollowsFromASlipIsNotReportedToo) {
    Source source("f", "{title: Prints, on file}");
    Field(source).with_keys({"title"});
    EXPECT_THAT(told(source), ElementsAre(HasSubstr("a comma ends a text")));
}

TEST(Mistakes, CommentsQuotationsAndLongLinesAreNoSlips) {
    const Source source("f", R"(a: 5 # 1 to 7
b: 5 #days
c: "Room #9"
d: No.#9
e: |
  Room #9
  - an item
  • a bullet
  – a dash
  – another
f:
  - one line
    and - another
  - text: |-
      • one
  - last
g: A long line that wraps
  – just before a dash
h: “Go away,” she said.
i: [“No!”, “Yes.”, Ann’s, R&D, "!", (a), (b), 6" nail, 9" nail]
j: !!str 1
k: # nothing
)");
    EXPECT_THAT(told(source), IsEmpty());
    EXPECT_THAT(told(source.warnings()), IsEmpty());
}

TEST(Mistakes, WhatMayHaveBeenMeantGetsAWarning) {
    const Reports doubts{
        {"a: [“Ada”, Ben]\n", ":1:5:.*curly quotation marks.*will be shown"},
        {"a: She posted #sorry\n", ":1:.*left out"},
        {"a: [Ada; Ben]\n", ":1:.*only one item"},
        {"a: >\n  A long clue, she\n  said: run.\n  gain: 1 stress\n", ":4:.*part of the text"},
        {"a: >\n  • one\n  • two\n  • three\n", ":3:.*runs together"}};
    for (const auto& [yaml, report] : doubts) {
        const Source source("f", yaml);
        EXPECT_TRUE(source.ok()) << yaml;
        EXPECT_THAT(told(source.warnings()), ElementsAre(ContainsRegex(report))) << yaml;
    }
}

TEST(Mistakes, AnInstructionIndentedIntoATextGetsAWarningAtItsLine) {
    const auto warnings = [](const std::string& lines) {
        Source source("f", "title: T\ntext: |\n  A clue.\n\n" + lines);
        Field(source).with_keys({"title", "place", "text", "gain", "back"});
        EXPECT_TRUE(source.ok());
        return told(source.warnings());
    };
    EXPECT_THAT(warnings("  gain: 1 stress\n"),
                ElementsAre(ContainsRegex(":5:.*\"gain: 1 stress\" is indented")));
    EXPECT_THAT(warnings("  Gain: 1 stress\n"), ElementsAre(HasSubstr(":5:")));
    EXPECT_THAT(warnings("    back:\n      skill: research\n"), ElementsAre(HasSubstr(":5:")));
    EXPECT_THAT(warnings("  Place: the docks\n  Title: The Raven\n"), IsEmpty());
}

TEST(Mistakes, ACommaInANumberIsNotTakenToPartTwoItems) {
    const auto verdict = [](std::string_view yaml) {
        Source source("f", yaml);
        Field(source).check_for_split_numbers();
        return !source.ok() ? "refused" : source.warnings().empty() ? "passed" : "warned";
    };
    for (const char* list : {"[Ann, £9,000]", "[$125,500,$250,750]", "[1,000,2,000]", "[125,500, 250,750]",
                             "[1,200 francs]", "[1,5 kg, 2,5 kg]"})
        EXPECT_STREQ(verdict(list), "refused") << list;
    for (const char* list : {"[9,500,12,500]", "[1,5, 2,5]"}) EXPECT_STREQ(verdict(list), "warned") << list;
    for (const char* list :
         {R"(["£9,000", "£12,500"])", "[9, 500]", "[101,102,103]", "[1,2,3]", "[9:00,10:00, 11:00]"})
        EXPECT_STREQ(verdict(list), "passed") << list;
}

TEST(Mistakes, QuestionMarksAndTheWordNullAreKept) {
    const auto texts = [](std::string_view yaml) {
        Source source("f", yaml);
        std::vector<std::string> all;
        for (const auto& [key, value] : Field(source).entries()) {
            all.push_back(key.text());
            for (const Field& item : value.items()) all.push_back(item.text());
        }
        EXPECT_THAT(told(source), IsEmpty());
        return all;
    };
    EXPECT_THAT(texts("{Who?: [Who knows?, Qui sait ?, ???, 'a?']}"),
                ElementsAre("Who?", "Who knows?", "Qui sait ?", "???", "a?"));
    EXPECT_THAT(
        texts("a: Null\nb:\nNull: [null, NULL]\nc: null\nd: ~\ne:\nnullity: f"),
        ElementsAre("a", "Null", "b", "", "Null", "null", "NULL", "c", "", "d", "", "e", "", "nullity", "f"));
    Source source("f", "answer: null");
    Field(source).required("answer");
    EXPECT_THAT(told(source), ElementsAre(HasSubstr(R"("null" means that there is nothing)")));
    Source stored("f", "hint: Null", first_syntax);
    EXPECT_FALSE(Field(stored)["hint"]);
}

TEST(Mistakes, AStrayKeyIsToldWhatItMayHaveBeen) {
    const auto advice = [](std::string_view yaml) {
        Source source("f", yaml);
        Field(source).with_keys({"game", "title", "text"});
        return source.problems().at(0).fix;
    };
    EXPECT_EQ(advice("game: a\nname: b"), "Use one of: title, text.");
    EXPECT_THAT(advice("{title: Prints, on file: two}"), HasSubstr("before the comma"));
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
