#include <gmock/gmock.h>

#include "catalogue/games.hpp"
#include "content/disk.hpp"
#include "content/library.hpp"
#include "core/encode.hpp"
#include "support/refusals.hpp"
#include "support/temp_folder.hpp"

namespace inquest::content {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto tart = "docs/examples/whispers/the-last-tart.yaml";
constexpr auto mill = "tests/games/casefile/content/river/mill/case.yaml";

// The library holds one work, "mine": a sound case with one change.
Library library_with(const char* original, const std::string& before, const std::string& after) {
    std::string text = must(read_file(original));
    text.replace(text.find(before), before.size(), after);
    const TempFolder folder;
    Library library(all_games());
    library.add(folder.write("mine.yaml", text));
    return library;
}

// Plays it out, asking on the way for all that a player could. Gives the review.
std::string play_out(const Library& library, const std::string& bot) {
    const Game& game = *must(find_game(all_games(), library.listings().front().game));
    const Json options = must(game.complete_options({R"({"case_id":"mine","hints":true})"}));
    const std::vector<PlayerConfig> players(game.info().usual_seats);
    MatchPtr match = must(game.start({game.info().rules_version, options, players, Seed::from_number(1)},
                                     must(library.gather(game, options))));
    while (!match->result()) {
        const Seat seat = match->waiting().at(0);
        match->view(seat);
        std::ignore = match->hint(seat);
        match = must(match->after(Move{seat, must(match->suggest(seat, bot))}));
    }
    return must(match->review()).text;
}

TEST(Drafts, UnfairCaseCanBePlayedToItsReview) {
    const std::vector<std::array<const char*, 4>> flaws{
        {tart, "perfect", "**Dot came at 1:00**", "**Dot did not carry the torch**"},
        {tart, "perfect", "answer: 2:00", "answer: 1:00"},
        {tart, "perfect", "**Bea came before Cyril**", "**Bea came before Abel**"},
        {tart, "human", "sets:", "  rules: came(Dot) = came(Bea)\nsets:"},
        {mill, "random", "pass mark: 7", "pass mark: 9"},
        {mill, "random", "opens: [1, 2, 3]", "opens: [3]"},
        {mill, "random", "choose: [4, 5]", "opens: [4, 5]"},
        {mill, "random", "walkthroughs:\n  By the water:\n    - [1, 2]", ""},
    };
    for (const auto& [original, bot, before, after] : flaws) {
        SCOPED_TRACE(before);
        const Library library = library_with(original, before, after);
        ASSERT_TRUE(library.listings().front().draft);
        EXPECT_THAT(play_out(library, bot), testing::StartsWith("{"));
    }
}

TEST(Drafts, AreNotSoundEnoughToShare) {
    const Library library = library_with(tart, "answer: 2:00", "answer: 1:00");
    EXPECT_THAT(reason(library.find("whispers", {"case", "mine"})), HasSubstr("not passed its checks"));
}

TEST(Drafts, CampaignIsOneWhileAnyOfItsCasesIs) {
    std::string text = must(read_file(tart));
    text.replace(text.find("answer: 2:00"), 12, "answer: 1:00");
    const TempFolder folder;
    folder.write("tart/case.yaml", text);
    folder.write("campaign.yaml", "game: whispers\ntitle: Stairs\ncases: [tart]");
    Library library(all_games());
    library.add(folder.path());
    EXPECT_TRUE(library.listings().back().contents && library.listings().back().draft);
}

TEST(Drafts, CaseThatCannotBeReadIsNone) {
    const Library library = library_with(tart, "difficulty:", "dificulty:");
    EXPECT_FALSE(library.listings().front().draft);
    EXPECT_THAT(reason(library.playable("whispers", {"case", "mine"})), HasSubstr("has problems"));
    EXPECT_THAT(encode(without_spoilers(library.listings().front())).text, HasSubstr("dificulty"));
}

TEST(Drafts, ListingForPlayersQuotesNoClue) {
    const Listing listing = library_with(tart, "answer: 2:00", "answer: 1:00").listings().front();
    EXPECT_THAT(encode(listing).text, HasSubstr("Dot came"));
    EXPECT_THAT(encode(without_spoilers(listing)).text, Not(HasSubstr("Dot came")));
}

}  // namespace
}  // namespace inquest::content
