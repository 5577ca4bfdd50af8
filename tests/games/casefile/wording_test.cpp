// What writers naturally type, and what it is taken to mean.

#include "games/casefile/checking.hpp"

namespace inquest::casefile {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Case loaded(const Written& written) { return must(Casefile::load(std::array{written.work()}, {})); }

Inspection inspected(const Written& written) {
    const Work work = written.work();
    return case_format().inspect(work.folder(), work.entry);
}

Written with_text(const std::string& text) { return {{{"briefing", "\n  opens: 90\n  text: " + text}}}; }

TEST(Wording, PlacesHoursAndAmountsMayBeWrittenInEverydayWords) {
    const Case file = loaded({{{"days", "three days"},
                               {"day starts", "9am"},
                               {"day ends", "9pm"},
                               {"places", "{HQ: The Yard}"},
                               {"usual hours", "{lab: two to three hours}"},
                               {"leads", R"(
  1: {title: A, text: A, place: lab, hours: two, gain: three authority}
  2: {title: B, text: B, place: the police station, hours: 1 hour, lose: an hour}
  3: {title: C, text: C, place: the yard, hours: 1})"}}});
    EXPECT_EQ(std::tuple(file.scene.days, file.scene.day_starts, file.scene.day_ends), std::tuple(3, 9, 21));
    const HourRange usual = file.scene.places[static_cast<int>(Place::laboratory)].usual_hours;
    EXPECT_EQ(std::pair(usual.fewest, usual.most), std::pair(2, 3));
    const auto front = [&](int lead) { return file.pages[file.find_lead(lead)->front]; };
    EXPECT_EQ(front(1).paper.place, Place::laboratory);
    EXPECT_EQ(front(1).paper.hours, 2);
    EXPECT_EQ(front(1).then.gain[authority], 3);
    EXPECT_EQ(front(2).paper.place, Place::station);
    EXPECT_EQ(front(2).then.lose.hours, 1);
    EXPECT_EQ(front(3).paper.place, Place::headquarters);
}

TEST(Wording, ASentenceMayEndWithAFilesName) {
    for (const std::string text : {"One file is left, will.txt", "Sent last night, will.pdf"}) {
        EXPECT_THAT(inspected(with_text(text)).warnings, IsEmpty());
        const Block block = loaded(with_text(text)).paper(0).text.at(0);
        EXPECT_EQ(std::get<Words>(std::get<Paragraph>(block).spans.at(0)).text, text);
    }
    const Inspection unsure = inspected(with_text("The letter to her son.txt"));
    EXPECT_THAT(unsure.problems, IsEmpty());
    EXPECT_THAT(lines_of(unsure.warnings), ElementsAre(HasSubstr("players will read these very words")));
    EXPECT_THAT(lines_of(inspected(with_text("post mortem.txt")).problems),
                ElementsAre(HasSubstr("cannot be read")));
}

TEST(Wording, ATextFileThatIsNotUtf8IsRefusedAtItsOwnLine) {
    Written written = with_text("letter.md");
    written.files["letter.md"] = "Dear Ann,\n\nCaf\xE9 at six.";
    EXPECT_THAT(lines_of(inspected(written).problems),
                ElementsAre(HasSubstr("letter.md:3:4: Line 3 is not UTF-8.")));
}

TEST(Wording, ACommaDoesNotSplitASumIntoTwoOptions) {
    const Written written{
        {{"questions", "{sum: {ask: How much?, options: [A, £9,000], answer: A, evidence: [90]}}"}}};
    EXPECT_THAT(lines_of(inspected(written).problems),
                ElementsAre(HasSubstr(R"(The comma splits "£9,000")")));
}

}  // namespace
}  // namespace inquest::casefile
