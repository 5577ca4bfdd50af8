#include "service/clearing.hpp"

#include "games/casefile/game.hpp"
#include "games/manor/game.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

int clear(Node& node, const Clearing& rule) {
    std::optional<int> cleared;
    clear_idle_rooms(node.registry, rule, [&](int count) { cleared = count; });
    node.run_until([&] { return cleared.has_value(); });
    return *cleared;
}

TEST(Clearing, TakesIdleRoomsButNoCampaignScoreOpenRoomOrUnreadableOne) {
    const std::array<const Game*, 2> games{&manor::game(), &casefile::game()};
    const TempFolder data;
    Node node(games, data.path(), "");
    const auto started = [&](const std::string& game) {
        std::string code = node.found({.key = Client::key_of("ann"), .host = {"Ann", "fox"}, .game = game});
        EXPECT_EQ(Client::enter(node, code, "ann")->ask(Start{}), "accepted");
        return code;
    };
    const std::string campaign = started("casefile");
    const std::string open = started("manor");
    const auto watcher = Client::enter(node, open, "");
    constexpr int idle = 60;
    for (int room = 0; room < idle; ++room) started("manor");
    const auto database = store::open_database(data.path());
    database->run_script(
        "INSERT INTO rooms VALUES ('NEWER', 1, '{\"format\":99}', 0); UPDATE rooms SET changed_at = 0;"
        "INSERT INTO scores VALUES ('device', 'Ann', 'manor', 'novice', 1, 0, 0)");
    const std::string recent = started("manor");

    EXPECT_EQ(clear(node, {std::chrono::days(1), true}), idle);
    using Row = store::Database::Row;
    EXPECT_THAT(database->run("SELECT code FROM rooms"),
                testing::UnorderedElementsAre(Row{campaign}, Row{open}, Row{"NEWER"}, Row{recent}));
    EXPECT_EQ(database->run("SELECT * FROM tables").size(), 3U);
    EXPECT_EQ(database->run("SELECT * FROM scores").size(), 1U);
}

TEST(Clearing, ByDefaultTakesOnlyRoomsInWhichNothingWasPlayedOrWritten) {
    const std::array<const Game*, 1> games{&manor::game()};
    const TempFolder data;
    Node node(games, data.path(), "");
    const auto started = [&] {
        const std::string code =
            node.found({.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = "manor"});
        const auto ann = Client::enter(node, code, "ann");
        ann->ask(Start{});
        return ann;
    };
    const std::string untouched = started()->room.code;
    started()->ask(Say{0, "hello"});
    started()->ask(HandSeat{0, true});
    if (const auto ann = started()) ann->ask(WriteNote{*ann->room.table, 0, "notebook"});
    const auto database = store::open_database(data.path());
    database->run_script("UPDATE rooms SET changed_at = 0; UPDATE steps SET taken_at = 0");
    const auto files = database->run("SELECT id FROM files");

    EXPECT_EQ(clear(node, {}), 1);
    EXPECT_THAT(database->run("SELECT 1 FROM rooms WHERE code = ?1", {untouched}), testing::IsEmpty());
    EXPECT_EQ(database->run("SELECT id FROM files"), files);

    EXPECT_EQ(clear(node, {.even_if_played = true}), 3);
    for (const char* table : {"files", "table_files", "receipts", "members"})
        EXPECT_THAT(database->run(fmt::format("SELECT * FROM {}", table).c_str()), testing::IsEmpty())
            << table;
}

TEST(Founding, StopsAtTheMostRoomsCountingThoseStoredEarlier) {
    const std::array<const Game*, 1> games{&manor::game()};
    const TempFolder data;
    Node node(games, data.path(), "");
    const NewRoom order{.key = Client::key_of("ann"), .host = {"Ann", "fox"}, .game = "manor"};
    const std::string earlier = node.found(order);

    RoomRegistry registry(node.runtime.context, 2);
    std::vector<Refusable<std::string>> codes;
    for (const std::size_t asked : {1, 2}) {
        registry.create_room(order, std::make_shared<Quota>(),
                             [&](const auto& code) { codes.push_back(code); });
        node.run_until([&] { return codes.size() == asked; });
    }
    EXPECT_TRUE(codes[0]);
    ASSERT_FALSE(codes[1]);
    EXPECT_THAT(codes[1].error().reason, testing::HasSubstr("as many rooms"));
    EXPECT_EQ(Client::enter(node, earlier, "ann")->ask(Start{}), "accepted");
}

}  // namespace
}  // namespace inquest::service
