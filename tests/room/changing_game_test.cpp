#include "room/feed.hpp"
#include "room/rooms.hpp"

namespace inquest::room {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

TEST_F(Rooms, LookingAtAnotherGameKeepsTheOptionsBotsAndPicks) {
    must(ask("ann", Configure{"manor", Json{R"({"motives":true})"}}));
    must(ask("ann", AddSeat{}));
    must(ask("ann", SetBot{4, {"master", "Hal"}}));
    must(ask("ann", SetPick{0, {R"({"character":3})"}}));
    for (const char* game : {"casefile", "tangle", "manor"}) must(ask("ann", Configure{game}));
    const Room& room = *draft.state.room;
    EXPECT_THAT(room.options.text, HasSubstr(R"("motives":true)"));
    ASSERT_EQ(room.chairs.size(), 5);
    EXPECT_EQ(room.chairs[4].bot.level, "master");
    EXPECT_THAT(room.chairs[0].pick.text, HasSubstr(R"("character":3)"));
}

TEST_F(Rooms, EachViewerIsToldWhichEventsWereADepartedPlayers) {
    online = {device("ann")};
    must(ask("bo", Join{"Bo", ""}));
    begin("manor");
    const int seen = draft.state.table->match->event_count(0);
    must(ask("bo", Remove{1}));
    ServerMessage updates;
    Feed().catch_up(draft.state, device("ann"), std::make_shared<std::set<Device>>(online), updates);
    const auto view = std::ranges::find_if(
        updates, [](const Update& each) { return std::holds_alternative<SeatView>(each); });
    EXPECT_THAT(std::get<SeatView>(*view).earlier_players.value(),
                ElementsAre(FieldsAre(1, ElementsAre("Bo"), seen)));
    must(ask("ann", CloseTable{}));
    EXPECT_TRUE(draft.state.room->former_players.empty());
}

}  // namespace
}  // namespace inquest::room
