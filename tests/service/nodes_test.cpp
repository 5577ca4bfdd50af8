// Two nodes on one PostgreSQL database, in one process.

#include "games/manor/game.hpp"
#include "service/client.hpp"
#include "support/postgres.hpp"

namespace inquest::service {
namespace {

using testing::HasSubstr;

constexpr auto roll = R"({"type":"roll"})";

// Ann hosts Manor on the first node, and Bo plays on the second.
class TwoNodes : public testing::Test {
protected:
    TwoNodes() {
        code = first->found(
            {.key = Client::key_of("ann"), .host = {"Ann", "fox"}, .game = "manor", .pace = Pace::instant});
        ann = Client::enter(*first, code, "ann");
        bo = Client::enter(second, code, "bo");
        second.run_until([&] { return bo->room.people.at(0).online; });
        EXPECT_EQ(bo->ask(Join{"Bo", "owl"}), "accepted");
    }

    void start() {
        ASSERT_EQ(ann->ask(Start{}), "accepted");
        second.run_until([&] { return bo->views.contains(1); });
    }

    std::array<const Game*, 1> games{&manor::game()};
    TempPostgres postgres;
    std::optional<Node> first{std::in_place, games, postgres.url(), ""};
    Node second{games, postgres.url(), ""};
    std::string code;
    std::shared_ptr<Client> ann;
    std::shared_ptr<Client> bo;
};

TEST_F(TwoNodes, MovesChatNotesAndPresenceReachTheOtherNode) {
    start();
    ann->ask(ann->move(0, roll));
    second.run_until([&] { return bo->views.at(1).view.text.find("moving") != std::string::npos; });
    for (const char* item : {"first pin", "second pin"}) {
        bo->messages.clear();
        ann->ask(WriteTeamNote{*ann->room.table, item, {"1"}});
        second.run_until([&] { return bo->team_notes.contains(item); });
    }
    EXPECT_THAT(bo->messages, testing::Each(testing::Not(HasSubstr("first pin"))));
    bo->ask(Say{1, "hello"});
    first->run_until([&] {
        return !ann->chat.empty() && ann->chat.back().text == "hello" && ann->room.people.at(1).online;
    });
    bo = nullptr;
    first->run_until([&] { return !ann->room.people.at(1).online; });
}

// A node hears no news while its loop is not running, so each of these requests meets stale memory.
TEST_F(TwoNodes, StaleNodeLetsNobodyActTwiceOrForASeatThatTheyHaveLost) {
    start();
    const auto ann_again = Client::enter(second, code, "ann");
    const Act move = ann->move(0, roll);
    EXPECT_EQ(ann->ask(move, "once"), "accepted");
    EXPECT_EQ(ann_again->ask(move, "once"), "accepted");
    EXPECT_EQ(store::Store(postgres.url()).steps(*ann->room.table).size(), 1U);

    EXPECT_EQ(ann->ask(Remove{1}), "accepted");
    EXPECT_NE(bo->ask(WriteNote{*bo->room.table, 1, "page", {"1"}}), "accepted");
    EXPECT_TRUE(store::Store(postgres.url()).notes(*ann->room.table).empty());
}

TEST_F(TwoNodes, StaleNodeRefusesNothingThatIsAllowedByNow) {
    EXPECT_EQ(ann->ask(PassHosting{1}), "accepted");
    EXPECT_EQ(bo->ask(Start{}), "accepted");
}

TEST_F(TwoNodes, NewcomerIsSeatedAtOnceThoughTheMembersAreOnOtherNodes) {
    Node third{games, postgres.url(), ""};
    const auto cy = Client::enter(third, code, "cy");
    EXPECT_THAT(cy->messages.front(), HasSubstr(R"("online":true)"));
    cy->ask(Join{"Cy", ""});
    EXPECT_FALSE(cy->room.people.back().watcher);
}

TEST_F(TwoNodes, ChatLineResentToAnotherNodeCountsOnce) {
    const auto ann_again = Client::enter(second, code, "ann");
    EXPECT_EQ(ann->ask(Say{0, "once"}, "line"), "accepted");
    EXPECT_EQ(ann_again->ask(Say{0, "once"}, "line"), "accepted");
    EXPECT_EQ(std::ranges::count(ann_again->chat, "once", &ChatLine::text), 1);
}

TEST_F(TwoNodes, NewcomerIsNeverShownLessThanAnotherNodeHasShown) {
    start();
    ann->ask(ann->move(0, roll));
    const auto ann_again = Client::enter(second, code, "ann");
    EXPECT_THAT(ann_again->messages.front(), HasSubstr("moving"));
}

TEST_F(TwoNodes, OverdueBotsArePlayedByTheNodeThatIsLeftAcrossADatabaseCrash) {
    start();
    // The first node would play Ann's seat now, but goes before it can.
    EXPECT_EQ(ann->ask(HandSeat{0, true}), "accepted");
    ann = nullptr;
    first.reset();
    postgres.kill();
    postgres.start();
    second.run_until([&] { return bo->views.at(1).asked; });
    EXPECT_FALSE(bo->closed);
    EXPECT_EQ(bo->ask(Say{1, "still here"}), "accepted");
}

}  // namespace
}  // namespace inquest::service
