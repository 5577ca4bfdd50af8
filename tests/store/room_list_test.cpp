#include "store/copying.hpp"
#include "store/places.hpp"

namespace inquest::store {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class RoomLists : public OnEachDatabase {
protected:
    // Both rooms use the file "shared", and only the first uses "own".
    RoomLists() {
        Store store(place);
        const auto bytes = std::make_shared<std::string>("bytes");
        EXPECT_FALSE(commit(
            store, {FileRow{"shared", bytes}, FileRow{"own", bytes},
                    RoomRow{"A", 1, R"({"members":[{"device":"ann"}]})"}, MemberRow{"ann", "A"},
                    TableRow{"a", "A", R"([{"id":"shared"},{"id":"own"},{"id":"missing"}])"},
                    TableFileRow{"a", "shared"}, TableFileRow{"a", "own"}, StepRow{"a", 0, "step", "move"},
                    RoomRow{"B", 1, "{}"}, TableRow{"b", "B", R"([{"id":"shared"}])"},
                    TableFileRow{"b", "shared"}, ReceiptRow{"A", "request", "7"}}));
    }

    static void expect_indexed(const std::string& data) {
        Store store(data);
        EXPECT_THAT(store.rooms_of("ann", 9), SizeIs(1));
        EXPECT_FALSE(commit(store, {ClearRoom{"A", 1}}));
        EXPECT_THAT(store.rooms_of("ann", 9), IsEmpty());
        EXPECT_TRUE(store.file("shared"));
        EXPECT_FALSE(store.file("own"));
    }
};
INSTANTIATE_ON_EACH_DATABASE(RoomLists);

TEST_P(RoomLists, ReleasedDatabaseGainsItsIndexes) {
    const auto database = open_database(place);
    for (const char* table : {"members", "table_files", "receipts", "results", "hosting_passes", "settings",
                              "drafts", "draft_files"})
        database->run_script(std::string("DROP TABLE ") + table);
    database->run_script("ALTER TABLE imports DROP COLUMN syntax");
    database->run_script(postgres ? "DELETE FROM inquest_schema WHERE version > 3"
                                  : "PRAGMA user_version = 3");
    expect_indexed(place);
}

TEST_P(RoomLists, RestoredDatabaseKeepsItsIndexesAndReceipts) {
    back_up(place, folder.path() / "backup.db");
    restore(folder.path() / "backup.db", folder.path() / "other");
    EXPECT_EQ(Store(folder.path() / "other").receipt("A", "request").value().reply, "7");
    expect_indexed(folder.path() / "other");
}

TEST_P(RoomLists, LastPlayedIsTheLatestMoveOrElseTheLatestChange) {
    const auto database = open_database(place);
    database->run_script("UPDATE rooms SET changed_at = 9; UPDATE steps SET taken_at = 5");
    const auto at = [](int time) { return testing::Field(&ListedRoom::last_played, time); };
    EXPECT_THAT(list_rooms(*database, "", 9), ElementsAre(at(5), at(9)));
}

TEST_P(RoomLists, HostingPassIsUsedOnceAndBringsTheScores) {
    Store store(place);
    const auto database = open_database(place);
    EXPECT_FALSE(set_hosting_pass(*database, "none", "pass"));
    for (const char* pass : {"old", "new"}) EXPECT_TRUE(set_hosting_pass(*database, "A", pass));
    EXPECT_FALSE(store.has_hosting_pass("A", "old"));
    EXPECT_FALSE(commit(
        store, {ScoreRow{"ann", "Ann", "manor", "novice", 3}, ScoreRow{"ann", "Bo", "manor", "novice", 1},
                UseHostingPass{"A", "new"}, CopyScores{"ann", "phone", "Ann"}}));
    EXPECT_THAT(store.scores("phone"), ElementsAre(testing::Field(&ScoreRow::wins, 3)));
    EXPECT_TRUE(commit(store, {UseHostingPass{"A", "new"}}).value().conflict);
}

}  // namespace
}  // namespace inquest::store
