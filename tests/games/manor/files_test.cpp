#include <gmock/gmock.h>

#include "content/library_loader.hpp"
#include "games/manor/game.hpp"
#include "support/refusals.hpp"
#include "support/temp_folder.hpp"

namespace inquest::manor {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view small_set =
    "game: manor\nname: Hut\nsuspects: [A, B, C, D, E, F]\nweapons: [G, H, I]\nrooms: [J, K, L]\n";

class ManorFiles : public testing::Test {
protected:
    std::vector<std::string> problems_in(std::string_view yaml) {
        content::Library library(games);
        library.add(temp.write("f.yaml", yaml));
        std::vector<std::string> lines;
        for (const Problem& problem : library.listings().at(0).problems) lines.push_back(to_string(problem));
        return lines;
    }

    Refusable<Json> scene(const std::string& options) {
        return loader.current()->gather(game(), {options}).and_then([&](const auto& works) {
            return game().scene({options}, works);
        });
    }

    std::array<const Game*, 1> games{&game()};
    TempFolder temp;
    content::LibraryLoader loader{games, temp.path()};
};

TEST_F(ManorFiles, BundledWorksAreSoundAndFullyIllustrated) {
    EXPECT_THAT(loader.current()->listings(),
                testing::Each(testing::Field(&content::Listing::problems, testing::IsEmpty())));
    for (const char* id : {"country-house", "deep-station"}) {
        // The file, 27 cards and 9 floor plans.
        EXPECT_EQ(must(loader.current()->find("manor", {"card set", id})).files.size(), 37U);
    }
}

TEST_F(ManorFiles, CardSetReportsEveryProblemInOneRun) {
    temp.write("text.png", "not a picture");
    EXPECT_THAT(problems_in(R"(game: manor
name: Hut
theme:
  wall: #123456
suspects: [Ada, Ben, Cy, Di, Ed]
weapons:
  - {name: Mop, picture: mop.svg}
  - {name: ADA, pictur: x.svg}
  - {name: Peg, picture: text.png}
rooms: Snug
)"),
                ElementsAre(ContainsRegex(":4:.*# starts a comment.*quotation marks"),
                            ContainsRegex(":5:.*has 5 in it. Give from 6 to 10."),
                            ContainsRegex(":7:.*mop.svg.*cannot be read"),
                            ContainsRegex(":8:.*also the name of the card on line 5"),
                            ContainsRegex(":8:.*Did you mean \"picture\""),
                            ContainsRegex(":9:.*does not hold the picture"),
                            ContainsRegex(":10:.*should be a list")));
}

TEST_F(ManorFiles, BoardReportsEachFaultAtItsLine) {
    EXPECT_THAT(
        problems_in(R"(game: manor
name: Ruin
map: |
  AA##BB##A
  ^123455?.
  ^###v####
  ###CCC#.<
passages: [[A, Z]]
)"),
        testing::UnorderedElementsAre(
            ContainsRegex(":4:.*room B has no door"), ContainsRegex(":4:.*apart from the rest of room A"),
            ContainsRegex(":5:.*second start 5"), ContainsRegex(":5:.*means nothing"),
            HasSubstr("no start 6"), ContainsRegex(":6:.*does not point at a room"),
            ContainsRegex(":7:.*does not point at a room"), ContainsRegex(":8:.*no room called \"Z\"")));
}

TEST_F(ManorFiles, BoardWhoseCorridorsDoNotJoinIsRefused) {
    EXPECT_THAT(problems_in("game: manor\nname: Split\nmap: |\n  A#######B#C\n  ^123456.^#^\n"),
                ElementsAre(ContainsRegex(":5:.*no corridor leads here")));
}

TEST_F(ManorFiles, FileOfNoKnownGameOrFormatSaysSo) {
    EXPECT_THAT(problems_in("name: Hut\n"), ElementsAre(HasSubstr("does not say which game")));
    EXPECT_THAT(problems_in("game: manner\n"), ElementsAre(HasSubstr("manor")));
    EXPECT_THAT(problems_in("format: 2\n" + std::string(small_set)),
                ElementsAre(HasSubstr("Upgrade Inquest")));
}

TEST_F(ManorFiles, TitleMayBeCalledNameButNotBoth) {
    EXPECT_THAT(problems_in("title: Shed\n" + std::string(small_set)),
                ElementsAre(HasSubstr("the same thing")));
    EXPECT_THAT(problems_in("game: manor\n"), testing::Contains(HasSubstr(R"("title" is missing)")));
}

TEST_F(ManorFiles, ALonePassageNeedsNoSecondBrackets) {
    const std::string board = "game: manor\ntitle: Row\nmap: |\n  A#######B#C\n  ^123456.^.^\npassages: ";
    EXPECT_THAT(problems_in(board + "[A, C]"), testing::IsEmpty());
    EXPECT_THAT(problems_in(board + "[A, A]"), ElementsAre(HasSubstr("two different rooms")));
}

TEST_F(ManorFiles, DroppedSetAppearsAndEditsShowWithoutARestart) {
    const std::string options = R"({"card_set":"hut","board":false})";
    EXPECT_THAT(reason(scene(options)), HasSubstr("There is no card set called"));
    temp.write("hut/set.yaml", small_set);
    EXPECT_THAT(must(scene(options)).text, HasSubstr(R"("name":"Hut")"));
    temp.write("hut/set.yaml", std::string(small_set) + "motifs: []\n");
    EXPECT_THAT(reason(scene(options)), HasSubstr("has problems"));
}

TEST_F(ManorFiles, CopyOfABundledSetDoesNotHideIt) {
    temp.write("country-house/set.yaml", small_set);
    EXPECT_THAT(must(scene("{}")).text, HasSubstr("Harrowmere"));
    EXPECT_THAT(must(scene(R"({"card_set":"country-house-2","board":false})")).text, HasSubstr("Hut"));
}

TEST_F(ManorFiles, SetMustSuitTheBoardAndTheOptions) {
    temp.write("hut.yaml", small_set);
    EXPECT_THAT(reason(scene(R"({"card_set":"hut"})")), HasSubstr("has 3 rooms and the board has 9"));
    EXPECT_THAT(reason(scene(R"({"card_set":"hut","board":false,"motives":true})")),
                HasSubstr("has no motives"));
}

}  // namespace
}  // namespace inquest::manor
