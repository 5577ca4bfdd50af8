#include "games/casefile/game.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Ann plays the two-case campaign in the Casefile tests' content. The mill's first lead has a back that
// sends a plot card to the weir.
class Campaigns : public testing::Test {
protected:
    Campaigns() {
        copy_the_river_as("river");
        start_server();
        code = node->found({.key = Client::key_of("ann"), .host = {"Ann", "fox"}, .game = "casefile"});
        ann = Client::enter(*node, code, "ann");
    }

    void copy_the_river_as(const std::string& name) const {
        std::filesystem::copy("tests/games/casefile/content/river", content.path() / name,
                              std::filesystem::copy_options::recursive);
    }

    void start_server() {
        ann = nullptr;
        node.emplace(games, data.path(), content.path());
    }

    void restart() {
        start_server();
        ann = Client::enter(*node, code, "ann");
    }

    // Gives all that the team is told as the case opens.
    std::string open(const std::string& id) {
        ann->ask(CloseTable{});
        ann->ask(Configure{"casefile", Json{fmt::format(R"({{"case_id":"{}"}})", id)}});
        EXPECT_EQ(ann->ask(Start{}), "accepted");
        return ann->views.at(0).events.text;
    }

    void play(std::vector<std::string> actions) {
        actions.insert(actions.end(), {R"({"type":"close_case"})", R"({"type":"submit","answers":[{}]})"});
        for (const std::string& action : actions)
            ASSERT_EQ(ann->ask(ann->move(0, action)), "accepted") << action;
    }

    void play_the_mill_and_find_the_key() {
        open("mill");
        play({R"({"type":"follow","lead":1})", R"({"type":"dig","lead":1})"});
    }

    const Campaign& campaign() const { return ann->room.campaigns.at(0); }

    std::array<const Game*, 1> games{&casefile::game()};
    TempFolder data;
    TempFolder content;
    std::optional<Node> node;
    std::string code;
    std::shared_ptr<Client> ann;
};

TEST_F(Campaigns, LostCaseCarriesItsCardsIntoTheNextAcrossRestartsAndANewRoster) {
    play_the_mill_and_find_the_key();
    EXPECT_EQ(ann->ask(NameCampaign{campaign().id, "Sunday nights"}), "accepted");
    restart();
    EXPECT_EQ(campaign().name, "Sunday nights");
    EXPECT_FALSE(campaign().chapters.at(0).ending->won);

    ann->ask(CloseTable{});
    const auto bo = Client::enter(*node, code, "bo");
    bo->ask(Join{"Bo", "owl"});
    const std::string opening = open("weir");
    for (const char* carried : {"on the sluice", "The key fits a locker.", "A miller drowned."})
        EXPECT_THAT(opening, HasSubstr(carried));
    EXPECT_THAT(opening, Not(HasSubstr("The books are kept")));
    EXPECT_EQ(bo->views.at(1).events.text, opening);
    EXPECT_EQ(Client::enter(*node, code, "ann")->views.at(0).events.text, opening);
}

TEST_F(Campaigns, AnotherStoryWithTheSameFolderNamesTakesNoCaseFromThisOne) {
    play_the_mill_and_find_the_key();
    copy_the_river_as("brook");
    EXPECT_EQ(campaign().chapters.at(0).work, "river/mill");
    EXPECT_THAT(open("river/weir"), HasSubstr("The key fits a locker."));
    ann->ask(CloseTable{});
    ann->ask(Configure{"casefile", Json{R"({"case_id":"weir"})"}});
    EXPECT_THAT(ann->ask(Start{}), HasSubstr(R"(could be "brook/weir" or "river/weir")"));
}

TEST_F(Campaigns, CaseWaitsWhileItsCampaignsFileIsBroken) {
    ann->ask(Configure{"casefile", Json{R"({"case_id":"mill"})"}});
    for (const char* ending : {"]\nstray: key", ""}) {
        content.write("river/campaign.yaml",
                      std::string("game: casefile\ntitle: The River\ncases: [mill, weir") + ending);
        EXPECT_THAT(ann->ask(Start{}), testing::ContainsRegex("must be mended first.*campaign.yaml:[34]:"));
    }
    open("starter");
}

TEST_F(Campaigns, TableInPlayReloadsWithWhatWasCarriedIn) {
    play_the_mill_and_find_the_key();
    const std::string opening = open("weir");
    restart();
    EXPECT_EQ(ann->views.at(0).events.text, opening);
}

TEST_F(Campaigns, ReplayBranchesFromTheCasesStartAndErasesNothing) {
    play_the_mill_and_find_the_key();
    EXPECT_THAT(open("mill"), Not(HasSubstr("A brass key.")));
    play({});
    EXPECT_THAT(open("weir"), Not(HasSubstr("The key fits a locker.")));
    EXPECT_EQ(ann->ask(CarryOnFrom{campaign().id, 0}), "That can change only between games.");

    ann->ask(CloseTable{});
    EXPECT_THAT(ann->ask(CarryOnFrom{campaign().id, 2}), HasSubstr("no such finished case"));
    EXPECT_EQ(ann->ask(CarryOnFrom{campaign().id, 0}), "accepted");
    EXPECT_THAT(open("weir"), HasSubstr("The key fits a locker."));
    EXPECT_EQ(campaign().chapters.size(), 3U);
}

TEST_F(Campaigns, BotsDoNotPlayOnWhenEveryoneHasLeftTheirSeat) {
    using namespace std::chrono_literals;
    ann->ask(SetPace{Pace::instant});
    for (const char* id : {"mill", "starter"}) {
        ann->ask(Sit{0, 0});
        open(id);
        ann->ask(Sit{0, std::nullopt});
        const Json view = ann->views.at(spectator).view;
        bool waited = false;
        node->runtime.loop.post_at(Executor::Clock::now() + 400ms, [&] { waited = true; });
        node->run_until([&] { return waited; });
        EXPECT_EQ(ann->views.at(spectator).view, view) << id;
    }
}

TEST_F(Campaigns, TeamNotesAreLiveForEveryoneAndLastTheCampaign) {
    open("mill");
    const auto watcher = Client::enter(*node, code, "watcher");
    const std::string table = *ann->room.table;
    for (const auto& [item, value] : {std::pair("pin", "1"), {"pin", "2"}, {"gone", "3"}, {"gone", "null"}})
        ann->ask(WriteTeamNote{table, item, {value}});
    const std::map<std::string, std::string> kept{{"pin", "2"}, {"gone", "null"}};
    EXPECT_EQ(watcher->team_notes, kept);
    EXPECT_THAT(watcher->ask(WriteTeamNote{table, "pin", {"4"}}), HasSubstr("Only players with a seat"));
    EXPECT_THAT(ann->ask(WriteTeamNote{table, "pin", encode(std::string(40000, 'x'))}), HasSubstr("32 kB"));
    play({});
    open("weir");
    EXPECT_EQ(ann->team_notes, kept);
}

TEST_F(Campaigns, CaseOutsideTheStoryCarriesNothingAndHasItsOwnNotes) {
    play_the_mill_and_find_the_key();
    ann->ask(WriteTeamNote{*ann->room.table, "pin", {"1"}});
    EXPECT_THAT(open("starter"), Not(HasSubstr("A miller drowned.")));
    EXPECT_THAT(ann->team_notes, IsEmpty());
    ann->ask(WriteTeamNote{*ann->room.table, "bees", {"2"}});
    restart();
    EXPECT_THAT(ann->team_notes, testing::ElementsAre(testing::Pair("bees", "2")));
    open("weir");
    EXPECT_THAT(ann->team_notes, testing::ElementsAre(testing::Pair("pin", "1")));
}

}  // namespace
}  // namespace inquest::service
