#include <gmock/gmock.h>

#include "content/disk.hpp"
#include "content/library.hpp"
#include "content/names.hpp"
#include "content/picture.hpp"
#include "support/refusals.hpp"
#include "support/temp_folder.hpp"

namespace inquest::content {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> problems_of(const Source& source) {
    std::vector<std::string> lines;
    for (const Problem& problem : source.problems()) lines.push_back(to_string(problem));
    return lines;
}

std::vector<std::string> problems_in(std::string_view yaml) { return problems_of(Source("f.yaml", yaml)); }

TEST(Names, MatchWhateverTheirCaseSpacingAndForm) {
    EXPECT_EQ(name_key("  ZOE\xCC\x88  d’Arcy-Smith"), name_key("zoë d'arcy smith"));
    EXPECT_NE(name_key("かき"), name_key("かぎ"));
}

TEST(Names, SlipGetsASuggestionAndAStrangerGetsTheList) {
    const std::vector<std::string> names{"Pantry", "Porch"};
    EXPECT_EQ(suggest_name("pantyr", names), R"(Did you mean "Pantry"?)");
    EXPECT_EQ(suggest_name("Dungeon", names), "Use one of: Pantry, Porch.");
}

TEST(Yaml, HazardsAreRefusedWithTheirLine) {
    EXPECT_THAT(problems_in("name: a\nsize: 1\nName: b\n"),
                ElementsAre(HasSubstr(R"(f.yaml:3:1: "Name" is given twice, first on line 1.)")));
    EXPECT_THAT(problems_in("a: &x [1]\nb: *x\n"), ElementsAre(HasSubstr("f.yaml:2:4: Aliases")));
    EXPECT_THAT(problems_in("a:\n  b: " + std::string(200, '[') + std::string(200, ']')),
                ElementsAre(testing::ContainsRegex("f.yaml:2:.*nested")));
    EXPECT_THAT(problems_in("a: 1\n---\nb: 2\n"), ElementsAre(HasSubstr("f.yaml:3:1: A second document")));
    EXPECT_THAT(problems_in("a:\n\t- b\n"),
                ElementsAre(HasSubstr("f.yaml:2:1: This line is indented with a tab.")));
    EXPECT_THAT(problems_in("a: [1, 2\nb: 3\n"), ElementsAre(HasSubstr("Close the [ or {")));
    EXPECT_THAT(problems_in(","), ElementsAre(HasSubstr("not valid YAML")));
    EXPECT_THAT(problems_in(std::string(largest_yaml + 1, 'a')), ElementsAre(HasSubstr("larger than 1 MB")));
}

TEST(Field, ReportsEveryProblemInTheOrderOfTheFile) {
    Source source("f.yaml", "size: many\ncolor: red\nformat: 2\n");
    const Field root = Field(source).with_keys({"format", "name", "size", "colour"});
    root.check_format(1);
    root.required("size").number(1, 9);
    root.required("name");
    EXPECT_THAT(problems_of(source),
                ElementsAre(R"(f.yaml:1:1: "name" is missing. Add `name:` with its value.)",
                            R"(f.yaml:1:7: "many" cannot go here. Give a whole number from 1 to 9.)",
                            R"(f.yaml:2:1: "color" is not a key here. Did you mean "colour"?)",
                            HasSubstr("Upgrade Inquest.")));
}

TEST(Field, ColoursTakeTheirUsualSpellings) {
    Source source("f.yaml", R"(["#A1B2C3", a1b2c3, "#abc", red])");
    const std::vector<Field> items = Field(source).list();
    EXPECT_EQ(read_colour(items[0]), "#a1b2c3");
    EXPECT_EQ(read_colour(items[1]), "#a1b2c3");
    EXPECT_EQ(read_colour(items[2]), "#aabbcc");
    EXPECT_EQ(read_colour(items[3]), std::nullopt);
}

TEST(DiskFolder, FindsFilesAsWindowsWould) {
    const TempFolder temp;
    temp.write("Art/Cook.PNG", "bytes");
    EXPECT_EQ(*must(disk_folder(temp.path())("art\\cook.png")).bytes, "bytes");
    EXPECT_THAT(reason(disk_folder(temp.path())("art/cock.png")), HasSubstr(R"(Did you mean "Cook.PNG"?)"));
}

TEST(DiskFolder, ReachesNothingOutsideItself) {
    const TempFolder temp;
    const std::string secret = temp.write("secret.png", "bytes");
    temp.write("set/set.yaml", "");
    std::filesystem::create_symlink(secret, temp.path() / "set/link.png");
    std::filesystem::create_symlink(temp.path(), temp.path() / "set/up");
    for (const std::string& path : {"../secret.png"s, "..\\secret.png"s, "a/../../secret.png"s, secret,
                                    "link.png"s, "up/secret.png"s, "up/secrett.png"s}) {
        EXPECT_THAT(reason(disk_folder(temp.path() / "set")(path)), HasSubstr("Keep it inside")) << path;
    }
}

TEST(Library, ReadsNothingThroughALinkThatLeadsOut) {
    const TempFolder temp;
    const std::string secret = temp.write("private/secret.yaml", "game: a password");
    temp.write("content/readme.txt", "");
    std::filesystem::create_symlink(secret, temp.path() / "content/file.yaml");
    std::filesystem::create_symlink(temp.path() / "private", temp.path() / "content/folder");
    Library library({});
    library.add(temp.path() / "content");
    ASSERT_EQ(library.listings().size(), 2U);
    EXPECT_THAT(library.listings()[0].problems.at(0).fix, HasSubstr("Keep it inside"));
    EXPECT_EQ(library.listings()[1].problems.at(0).cause, "A link to a folder is not followed.");
}

}  // namespace
}  // namespace inquest::content
