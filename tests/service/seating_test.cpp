#include <fmt/ranges.h>

#include "games/casefile/game.hpp"
#include "games/foxtrail/game.hpp"
#include "games/manor/game.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

// Five people in a lobby of Manor. Each is known by one letter, and their id is its place in the alphabet.
class Seating : public testing::Test {
protected:
    Seating() {
        code = node.found({.key = Client::key_of("A"), .host = {"A", ""}, .game = "manor"});
        host = Client::enter(node, code, "A");
        for (const char* name : {"B", "C", "D", "E"}) arrive(name);
    }

    static MemberId id(char name) { return name - 'A'; }

    void arrive(const std::string& name) {
        ASSERT_EQ(Client::enter(node, code, name)->ask(Join{name, ""}), "accepted");
    }

    void have(const Request& request) { ASSERT_EQ(host->ask(request), "accepted"); }

    // The seats in order, with a dash for a bot.
    std::string seats() const {
        std::vector<std::string> all;
        for (const Chair& chair : host->room.chairs) {
            std::string& names = all.emplace_back(chair.members.empty() ? "-" : "");
            for (const MemberId member : chair.members) names += static_cast<char>('A' + member);
        }
        return fmt::to_string(fmt::join(all, " "));
    }

    std::array<const Game*, 3> games{&manor::game(), &foxtrail::game(), &casefile::game()};
    TempFolder data;
    Node node{games, data.path(), "tests/games/casefile/content"};
    std::string code;
    std::shared_ptr<Client> host;
};

TEST_F(Seating, FifthPersonSharesASeatOnlyWhileTheGameHasFour) {
    have(Configure{"foxtrail"});
    EXPECT_EQ(seats(), "A B C DE");
    EXPECT_EQ(host->chat.back().text, "E shares a seat with D.");
    have(Sit{id('E'), 1});
    EXPECT_EQ(seats(), "A BE C D");
    have(Configure{"manor"});
    EXPECT_EQ(seats(), "A B C D E");
}

TEST_F(Seating, NoMoreThanTwoAreMadeToShare) {
    have(Configure{"foxtrail"});
    for (const char* name : {"F", "G", "H", "I"}) arrive(name);
    EXPECT_EQ(seats(), "AH BG CF DE");
    have(Remove{id('B')});
    EXPECT_EQ(seats(), "AH GI CF DE");
}

TEST_F(Seating, ChosenPairsAndWatchersStayAsTheyAre) {
    have(Sit{id('B'), 0});
    have(Sit{id('C'), std::nullopt});
    have(Configure{"foxtrail"});
    EXPECT_EQ(seats(), "AB D E");
    have(Configure{"manor"});
    EXPECT_EQ(seats(), "AB D E - -") << "the bots that took the two seats are back as well";
}

TEST_F(Seating, LeaversSeatGoesToWhoeverIsWaitingOrIsPutAwayIfSpare) {
    have(Configure{"foxtrail"});
    have(Remove{id('B')});
    EXPECT_EQ(seats(), "A C D E");
    have(Remove{id('C')});
    EXPECT_EQ(seats(), "A D E");
    have(Configure{"manor"});
    have(Remove{id('D')});
    EXPECT_EQ(seats(), "A - E");
}

TEST_F(Seating, LatecomerWhoIsLetInWatchesAndThenHasTheLeaversSeat) {
    have(Start{});
    have(Remove{id('B')});
    arrive("F");
    have(Admit{id('F')});
    EXPECT_EQ(seats(), "A - C D E");
    have(CloseTable{});
    EXPECT_EQ(seats(), "A F C D E");
}

TEST_F(Seating, RematchSeatsALatecomerAndLeavesNoBotInAGameForPeople) {
    have(Configure{"casefile", Json{R"({"case_id":"mill"})"}});
    have(Start{});
    have(Remove{id('B')});
    have(Remove{id('C')});
    arrive("F");
    have(Admit{id('F')});
    have(host->move(0, R"({"type":"close_case"})"));
    have(host->move(0, R"({"type":"submit","answers":[{}]})"));
    have(Start{});
    EXPECT_EQ(seats(), "A F D E");
}

}  // namespace
}  // namespace inquest::service
