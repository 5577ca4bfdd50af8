// Who hosts next, when the host leaves or has been away long enough.

#include "catalogue/games.hpp"
#include "table/client.hpp"
#include "table/edits.hpp"

namespace inquest::table {
namespace {

using testing::HasSubstr;

// Ann hosts, with Bo in a seat. Eve joins once a game has begun, and so has none.
class TakingOver : public testing::Test {
protected:
    static constexpr MemberId bo = 1;
    static constexpr MemberId eve = 2;

    TakingOver() {
        online = {device("ann")};
        must(ask("bo", Join{"Bo", ""}));
        online.clear();
    }

    static Device device(const std::string& name) { return must(device_of(Client::key_of(name))); }

    template <class Request>
    Refusable<> ask(const std::string& name, const Request& request) {
        const Sender sender{device(name), "", loader, true, std::make_shared<std::set<Device>>(online)};
        return edit(draft, sender, request);
    }

    void begin(const std::string& game) {
        must(ask("ann", CloseTable{}));
        must(ask("ann", Configure{game}));
        must(ask("ann", Start{}));
    }

    void finish_a_case() {
        begin("whispers");
        while (draft.state.in_play()) {
            const MatchPtr match = draft.state.table->match;
            const Seat seat = match->waiting().front();
            must(make_move(
                draft, all_games(),
                {draft.state.table->id, seat, match->prompt(seat), must(match->suggest(seat, "random"))},
                ""));
        }
    }

    // She is let in, but has no seat while a game is on the table.
    std::string eve_tries() {
        if (draft.state.room->member(eve) == nullptr) {
            must(ask("eve", Join{"Eve", ""}));
            must(ask("ann", Admit{eve}));
        }
        return reason(ask("eve", PassHosting{eve}));
    }

    content::LibraryLoader loader{all_games(), {}};
    std::set<Device> online;
    Draft draft = must(
        found_room({.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = "manor"}, "BCDFG", loader));
};

TEST_F(TakingOver, OrdinaryGameInPlayIsOnlyForItsPlayersEvenAfterAnAbandonedCase) {
    begin("whispers");
    begin("manor");
    EXPECT_THAT(eve_tries(), HasSubstr("Only a player with a seat"));
    EXPECT_EQ(reason(ask("bo", PassHosting{bo})), "accepted");
}

TEST_F(TakingOver, CampaignInPlayIsOnlyForItsPlayersEvenOnceTheyHaveGone) {
    begin("whispers");
    EXPECT_THAT(eve_tries(), HasSubstr("Only a player with a seat"));
}

TEST_F(TakingOver, NewcomerSeatedBetweenCasesGivesWayToTheTeam) {
    finish_a_case();
    must(ask("ann", CloseTable{}));
    online = {device("bo"), device("eve")};
    EXPECT_EQ(eve_tries(), "Bo has been in this campaign longer, and can take over.");
    EXPECT_EQ(reason(ask("bo", PassHosting{bo})), "accepted");
}

TEST_F(TakingOver, HostWhoLeavesIsFollowedByAPlayerBeforeAnEarlierMemberWithNoSeat) {
    must(ask("eve", Join{"Eve", ""}));
    must(ask("bo", Admit{eve}));
    must(ask("bo", Sit{bo}));
    begin("manor");
    must(ask("ann", Remove{0}));
    EXPECT_EQ(draft.state.room->host, eve);
}

TEST_F(TakingOver, RoomThatEveryoneHasLeftOpensOnlyToTheLastOfThem) {
    begin("whispers");
    must(ask("eve", Join{"Eve", ""}));
    must(ask("ann", Remove{0}));
    must(ask("bo", Remove{bo}));
    must(ask("ann", Join{"Ann", ""}));
    EXPECT_THAT(draft.state.room->members, testing::IsEmpty());
    EXPECT_THAT(reason(ask("eve", PassHosting{eve})), HasSubstr("A watcher cannot host"));
    must(ask("bo", Join{"Bo", ""}));
    EXPECT_EQ(reason(ask("bo", CloseTable{})), "accepted");
}

}  // namespace
}  // namespace inquest::table
