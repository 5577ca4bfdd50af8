#include "studio/files.hpp"

#include <gmock/gmock.h>

#include "catalogue/games.hpp"
#include "content/work_reports.hpp"
#include "core/decode.hpp"
#include "games/casefile/content/check/outline.hpp"
#include "games/whispers/content/check/outline.hpp"
#include "share/pack.hpp"
#include "support/refusals.hpp"

namespace inquest::studio {
namespace {

using content::Library;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

constexpr auto skip = content::FileScan::Proofs::skip;

const Library& bundled() {
    static const Library library = Library::bundled(all_games());
    return library;
}

template <class Report>
Report report_on(const share::Archive& archive, const std::string& name) {
    const Library work = read_work(all_games(), archive, "case.yaml", skip);
    return must(decode<Report>(must(content::write_report(work, name)), name));
}

share::Archive edited(const std::string& path, const std::string& from, const std::string& to) {
    Library library(all_games());
    library.add(path);
    const Work& work = library.works().front();
    std::string text = *work.files.at(work.entry).bytes;
    text.replace(text.find(from), from.size(), to);
    share::Archive archive;
    archive.add("case.yaml", make_file("case.yaml", text));
    return archive;
}

TEST(StudioFiles, EveryBundledWorkOpensAndSavesWithNoChange) {
    for (const content::Listing* listing : share::whole_works(bundled())) {
        const share::Archive copy = must(copy_of(bundled(), listing->game, {listing->kind, listing->id}));
        share::Archive saved;
        for (const DraftFile& file : must(files_of(copy))) saved.add(file.path, must(stored_form(file)));
        const std::string entry = std::filesystem::path(listing->path).filename();
        const Library again = read_work(all_games(), saved, entry, skip);
        EXPECT_EQ(must(share::pack_work(again, again.listings().back())).digest,
                  must(share::pack_work(bundled(), *listing)).digest)
            << listing->id;
    }
}

// The browser edition runs there, and so does a service.
TEST(StudioFiles, ACampaignAtTheTopOfADraftIsPackedFromTheRootFolderToo) {
    const share::Archive copy =
        must(copy_of(bundled(), "whispers", {"campaign", "not-in-front-of-the-parrot"}));
    const auto before = std::filesystem::current_path();
    std::filesystem::current_path("/");
    const Library work = read_work(all_games(), copy, "campaign.yaml", skip);
    std::filesystem::current_path(before);
    EXPECT_EQ(must(share::pack_work(work, work.listings().back())).kind, "campaign");
}

TEST(StudioFiles, APastedNulDoesNotStopADraftFromOpening) {
    share::Archive archive;
    archive.add("a.md", must(stored_form({"a.md", std::string("o\0k", 3)})));
    EXPECT_EQ(must(files_of(archive)).at(0).content, "ok");
}

TEST(StudioFiles, TheMapMarksALeadThatNothingOpens) {
    const auto archive =
        edited("docs/examples/casefile/low-water/lock/case.yaml", "opens: [1, 2, 3]", "opens: [1, 2]");
    const auto map = report_on<casefile::CaseMap>(archive, "outline");
    std::vector<std::string> lost;
    for (const casefile::MapCard& card : map.cards) {
        if (!card.reachable) lost.push_back(card.name);
    }
    EXPECT_THAT(lost, ElementsAre("3", "4", "5"));
    EXPECT_THAT(map.links, Contains(Field(&casefile::MapLink::by, "choose")));
    EXPECT_EQ(map.routes.size(), 2);
    EXPECT_EQ(report_on<std::vector<casefile::Approach>>(archive, "approaches").size(), 2);
}

TEST(StudioFiles, TheGridShowsAGapAndAFactThatClosesIt) {
    const std::string tart = "docs/examples/whispers/the-last-tart.yaml";
    const std::string clue = "**the thief carried the mop**";
    const auto gap = report_on<whispers::CaseGrid>(edited(tart, clue, "nothing"), "outline").questions[0];
    for (const whispers::Possibility& thief : gap.options.values) EXPECT_TRUE(thief.open.back());
    ASSERT_THAT(gap.suggestions, Not(IsEmpty()));
    EXPECT_EQ(gap.suggestions[0].leaves, 1);

    const auto mended = edited(tart, clue, "**" + gap.suggestions[0].fact + "**");
    const auto closed = report_on<whispers::CaseGrid>(mended, "outline").questions[0];
    EXPECT_THAT(closed.suggestions, IsEmpty());
    for (const whispers::Possibility& thief : closed.options.values)
        EXPECT_EQ(thief.open.back(), thief.text == "Abel");
}

TEST(StudioFiles, TheGridIsDrawnWhileCardsAndQuestionsAreWrong) {
    for (const auto& [from, to] :
         std::vector<std::pair<std::string, std::string>>{{"**Dot came at 1:00**", "**Nonsense**"},
                                                          {"about: thief", "about: nobody"},
                                                          {"answer: Abel", "answer: Zed"},
                                                          {"came(Bea) = 5:00", "came("},
                                                          {"questions:", "riddles:"},
                                                          {"cards:", "hands:"}}) {
        const auto archive = edited("docs/examples/whispers/the-last-tart.yaml", from, to);
        EXPECT_EQ(report_on<whispers::CaseGrid>(archive, "outline").unknowns.size(), 3) << to;
    }
}

}  // namespace
}  // namespace inquest::studio
