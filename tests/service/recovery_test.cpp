#include "service/recovery.hpp"

#include "catalogue/games.hpp"
#include "content/disk.hpp"
#include "room/changes.hpp"
#include "service/client.hpp"
#include "store/sqlite.hpp"

namespace inquest::service {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

Device device(const std::string& name) { return must(device_of(Client::key_of(name))); }

class Recovery : public testing::Test {
protected:
    std::shared_ptr<Client> enter(const std::string& name) { return Client::enter(node, code, name); }

    std::string new_pass() {
        const std::string link = must(make_hosting_link(*database, code));
        return link.substr(link.find('=') + 1);
    }

    std::string open_link(const std::string& name, const std::string& pass) {
        std::optional<std::string> outcome;
        use_hosting_link(node.registry, code, pass, device(name),
                         [&](const Refusable<>& used) { outcome = reason(used); });
        node.run_until([&] { return outcome.has_value(); });
        return *outcome;
    }

    std::vector<OwnRoom> rooms_of(const std::string& name) {
        return own_rooms(store::list_rooms_of(*database, device(name), 10), device(name));
    }

    TempFolder data;
    Node node{all_games(), data.path(), {}};
    std::unique_ptr<store::Database> database = store::open_database(data.path());
    std::string code = node.found({.key = Client::key_of("ann"), .host = {"Ann", "fox"}, .game = "manor"});
};

TEST_F(Recovery, LinkGivesALonePlayerTheirNameSeatAndScoresOnce) {
    enter("ann")->ask(Start{});
    database->run("INSERT INTO scores VALUES (?1, 'Ann', 'manor', 'novice', 3, 0, 0)", {device("ann")});
    const std::string replaced = new_pass();
    const std::string pass = new_pass();
    EXPECT_THAT(open_link("eve", replaced), HasSubstr("a newer one has replaced it"));
    EXPECT_EQ(open_link("new phone", pass), "accepted");
    EXPECT_THAT(open_link("eve", pass), HasSubstr("has been used"));

    const auto again = enter("new phone");
    EXPECT_TRUE(again->views.contains(0));
    EXPECT_EQ(again->ask(SetPace{}), "accepted");
    EXPECT_EQ(database->run("SELECT wins FROM scores WHERE device = ?1", {device("new phone")}).at(0).at(0),
              "3");
    EXPECT_THAT(rooms_of("new phone"), ElementsAre(Field(&OwnRoom::status, RoomStatus::playing)));
    EXPECT_THAT(rooms_of("ann"), IsEmpty());
}

TEST_F(Recovery, LinkToAFullerRoomLetsItsHolderSayWhoTheyAre) {
    const auto ann = enter("ann");
    enter("bo")->ask(Join{"Bo", ""});
    ann->ask(Start{});
    open_link("new phone", new_pass());
    const auto bo = enter("new phone");
    EXPECT_TRUE(bo->room.may_host);
    EXPECT_FALSE(bo->views.contains(0) || bo->views.contains(1) || ann->room.may_host);
    EXPECT_EQ(bo->ask(PassHosting{1}), "accepted");
    EXPECT_EQ(bo->room.host, 1);
    EXPECT_TRUE(bo->views.contains(1));
    EXPECT_EQ(bo->ask(PassHosting{0}), "accepted");
    EXPECT_FALSE(bo->views.contains(0));
}

TEST_F(Recovery, LinkLetsABarredDeviceBackIn) {
    const auto ann = enter("ann");
    ann->ask(Join{"Al", ""});
    enter("bo")->ask(Join{"Bo", ""});
    ann->ask(Remove{2});
    open_link("bo", new_pass());
    const auto bo = enter("bo");
    EXPECT_EQ(bo->ask(Join{"Bo", ""}), "accepted");
    EXPECT_EQ(bo->ask(Start{}), "accepted");
}

TEST_F(Recovery, OwnerSeesEveryRoomEvenOneThatCannotBeRead) {
    database->run("INSERT INTO rooms VALUES ('BROKE', 1, '{', 86400)");
    enter("eve")->ask(Join{"Eve", ""});
    const auto rooms = stored_rooms(*database);
    ASSERT_THAT(rooms, SizeIs(2));
    EXPECT_THAT(rooms[0].people, ElementsAre("Ann"));
    EXPECT_EQ(encode(rooms[1]).text,
              R"({"code":"BROKE","game":"","people":[],"last_played":"1970-01-02T00:00:00Z"})");
    EXPECT_THAT(rooms_of("eve"), IsEmpty());
    EXPECT_THAT(reason(make_hosting_link(*database, "zzzzz")), HasSubstr("no room with the code"));
}

TEST(ReleasedCampaign, IsListedForItsPlayerAndKeepsItsFiles) {
    const TempFolder data;
    store::Sqlite(data.path() / "inquest.db")
        .run_script(must(content::read_file("tests/service/corpus/casefile-campaign-second-case.sql")));
    const auto database = store::open_database(data.path());
    const Device player = database->run("SELECT document ->> '$.members[0].device' FROM rooms").at(0).at(0);
    const auto rooms = own_rooms(store::list_rooms_of(*database, player, 10), player);
    ASSERT_THAT(rooms, SizeIs(1));
    EXPECT_NE(rooms[0].campaign, std::nullopt);
    EXPECT_EQ(database->run("SELECT DISTINCT file FROM table_files ORDER BY 1"),
              database->run("SELECT id FROM files WHERE id NOT LIKE '%.carry' ORDER BY 1"));
}

}  // namespace
}  // namespace inquest::service
