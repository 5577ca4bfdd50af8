// What a room does for Whispers beyond its rules: bans, generated cases, and a campaign that carries nothing.

#include "games/whispers/game.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

using testing::HasSubstr;

// One device holds all four seats, so every whisper is aloud.
class WhispersRoom : public testing::Test {
protected:
    WhispersRoom() {
        node.emplace(games, data.path(), "");
        code = node->found({.key = Client::key_of("ann"), .host = {"Ann", "fox"}, .game = "whispers"});
        ann = Client::enter(*node, code, "ann");
        for (const char* name : {"Ben", "Cat", "Dan"}) EXPECT_EQ(ann->ask(Join{name, "fox"}), "accepted");
    }

    void restart() {
        ann = nullptr;
        node.emplace(games, data.path(), "");
        ann = Client::enter(*node, code, "ann");
    }

    void all_seats(const std::string& action) {
        for (Seat seat = 0; seat < 4; ++seat) ann->ask(ann->move(seat, action));
    }

    void whisper_four_rounds() {
        all_seats(R"({"type":"ready"})");
        for (int round = 0; round < 4; ++round) all_seats(R"({"type":"close"})");
    }

    std::string note() { return ann->ask(WriteNote{*ann->room.table, 0, "notes", {R"("Dot")"}}); }
    std::string say() { return ann->ask(Say{ann->room.host, "Hello"}); }

    std::array<const Game*, 1> games{&whispers::game()};
    TempFolder data;
    std::optional<Node> node;
    std::string code;
    std::shared_ptr<Client> ann;
};

TEST_F(WhispersRoom, RefusesEarlyNotesAndChatAndKeepsTheCampaignsScore) {
    ASSERT_EQ(ann->ask(Start{}), "accepted");
    EXPECT_EQ(note(), "Notes open after the fourth round.");
    whisper_four_rounds();
    EXPECT_EQ(note(), "accepted");
    EXPECT_EQ(say(), "There is no talking until the solutions.");
    all_seats(R"({"type":"ready"})");
    all_seats(R"({"type":"answer","options":[0,0,0]})");
    EXPECT_EQ(say(), "accepted");
    restart();
    const int score = ann->room.campaigns.at(0).chapters.at(0).ending.value().score.value();
    EXPECT_THAT(ann->views.at(0).view.text, HasSubstr(fmt::format(R"("score":{},)", score)));
}

TEST_F(WhispersRoom, GeneratedCaseIsStoredWithItsTableAndARematchGetsAnother) {
    ann->ask(Configure{"whispers", Json{R"({"case_id":":new"})"}});
    ASSERT_EQ(ann->ask(Start{}), "accepted");
    const std::string first = ann->views.at(0).view.text;
    restart();
    EXPECT_EQ(ann->views.at(0).view.text, first);
    EXPECT_TRUE(ann->room.campaigns.empty());
    ann->ask(CloseTable{});
    ASSERT_EQ(ann->ask(Start{}), "accepted");
    EXPECT_NE(ann->views.at(0).view.text, first);
}

}  // namespace
}  // namespace inquest::service
