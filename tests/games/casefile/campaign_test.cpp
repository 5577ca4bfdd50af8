// Whole campaigns, played from the first case to the last.

#include "content/names.hpp"
#include "games/casefile/checking.hpp"
#include "games/casefile/content/check/goal.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/rules/confronting.hpp"
#include "games/casefile/rules/reporting.hpp"

namespace inquest::casefile {
namespace {

using Campaign = std::vector<Setup<Casefile>>;

// Those that come with Inquest, and the tests' own.
std::vector<Campaign> campaigns() {
    static const std::array<const Game*, 1> just_casefile{&game()};
    auto library = content::Library::bundled(just_casefile);
    library.add("tests/games/casefile/content");
    std::vector<Campaign> found;
    for (const auto& listing : library.listings()) {
        if (!listing.contents) continue;
        Campaign& campaign = found.emplace_back();
        for (const std::string& id : *listing.contents)
            campaign.push_back(setup_of(must(library.find("casefile", {"case", id})), {.team = all_five}));
    }
    EXPECT_GE(found.size(), 2);
    return found;
}

// Answers only what the team has the evidence for.
void hand_in(Play& play) {
    while (play.state.phase == Phase::choosing) play.act({Choose{play.view().choice.front().paper}});
    if (play.state.phase == Phase::investigating) play.act({CloseCase{}});
    std::vector<Answer> answers;
    for (const Puzzle& puzzle : play.state.file->puzzles) {
        if (answers.size() == shown_puzzles(play.state).size()) play.act({Lock{answers}});
        const bool known = has_gathered(play.state, want_of(*play.state.file, puzzle));
        answers.push_back(known ? right_answer(puzzle) : Answer{});
        if (known && puzzle.asked.citing)
            answers.back().cites =
                names_of(*play.state.file, evidence_nearest_first(puzzle, play.state.seen, {}).front());
    }
    play.act({Submit{answers}});
}

// A walkthrough need not suit the whole team, but one of them must.
std::optional<Play> win(const Setup<Casefile>& setup) {
    for (const Walkthrough& walkthrough : setup.content->walkthroughs) {
        Play play(setup);
        const auto accepted = [&](const Walkthrough::Step& step) {
            const auto action = action_for(play.state, step);
            return action && play.attempt(*action) == "accepted";
        };
        if (!std::ranges::all_of(walkthrough.steps, accepted)) continue;
        hand_in(play);
        if (play.state.verdict->passed) return play;
    }
    return std::nullopt;
}

void expect_carried_in(const Play& play, const Carry& carried) {
    const std::vector<Remembered> told = play.told<Remembered>();
    ASSERT_EQ(told.size(), carried.cases.size());
    for (const Remembered& earlier : told) EXPECT_FALSE(earlier.past.papers.empty());
    const Case& file = *play.state.file;
    for (PageId page = 0; page < file.page_count(); ++page) {
        const Paper& paper = file.paper(page);
        if (paper.kind != PaperKind::plot) continue;
        EXPECT_EQ(play.state.seen[page], content::find_name(paper.name, carried.plot_cards).has_value())
            << paper.name;
    }
}

TEST(WholeCampaign, IsWonFromFirstCaseToLastWithItsCardsCarried) {
    for (Campaign& campaign : campaigns()) {
        Carry carried;
        for (auto& setup : campaign) {
            SCOPED_TRACE(setup.content->scene.title);
            setup.carried = carried;
            const auto won = win(setup);
            ASSERT_TRUE(won);
            expect_carried_in(*won, carried);
            carried = Casefile::carry_out(won->state);
        }
        EXPECT_EQ(std::ranges::count(carried.cases, true, &PastCase::passed), std::ssize(campaign));
    }
}

TEST(WholeCampaign, EachCaseIsWonAfterAllBeforeItWereLost) {
    for (Campaign& campaign : campaigns()) {
        Carry carried;
        for (auto& setup : campaign) {
            SCOPED_TRACE(setup.content->scene.title);
            setup.carried = carried;
            EXPECT_TRUE(win(setup));
            Play given_up(setup);
            hand_in(given_up);
            expect_carried_in(given_up, carried);
            carried = Casefile::carry_out(given_up.state);
        }
        EXPECT_EQ(std::ranges::count(carried.cases, false, &PastCase::passed), std::ssize(campaign));
    }
}

TEST(WholeCampaign, EachCaseIsWonWithEveryPlotCardOpen) {
    for (Campaign& campaign : campaigns()) {
        for (auto& setup : campaign) {
            SCOPED_TRACE(setup.content->scene.title);
            for (const Page& page : setup.content->pages) {
                if (page.paper.kind == PaperKind::plot) setup.carried.plot_cards.push_back(page.paper.name);
            }
            const auto won = win(setup);
            ASSERT_TRUE(won);
            expect_carried_in(*won, setup.carried);
        }
    }
}

}  // namespace
}  // namespace inquest::casefile
