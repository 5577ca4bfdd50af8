#include "store/copying.hpp"

#include <atomic>
#include <thread>

#include "store/places.hpp"

namespace inquest::store {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

// More steps than are copied at once.
constexpr int long_game = 1200;

Batch room_with_a_game(const std::string& code, const std::string& table) {
    Batch batch{RoomRow{code, 1, table},
                TableRow{table, code, "terms"},
                NoteRow{table, "0", "page", "note"},
                NoteRow{"campaign of " + table, "team", "pin", "pin"},
                ChatRow{code, 0, "hello"},
                FileRow{table + ".svg", std::make_shared<std::string>("\xFF\0!", 3)},
                ScoreRow{"device", table, "manor", "novice", 1, 2, 3}};
    for (int number = 0; number < long_game; ++number)
        batch.emplace_back(StepRow{table, number, std::to_string(number)});
    return batch;
}

void expect_whole(Store& store, const std::string& code, const std::string& table) {
    EXPECT_EQ(store.room(code).value().document, table);
    EXPECT_EQ(store.table(table).value().document, "terms");
    EXPECT_EQ(store.steps(table).size(), long_game);
    EXPECT_EQ(store.steps(table).back().step, std::to_string(long_game - 1));
    EXPECT_EQ(
        store.notes(table).size() + store.notes("campaign of " + table).size() + store.chat(code, 9).size(),
        3U);
    EXPECT_EQ(*store.file(table + ".svg").value().bytes, std::string("\xFF\0!", 3));
    EXPECT_THAT(store.scores("device"),
                testing::Contains(FieldsAre("device", table, "manor", "novice", 1, 2, 3)));
}

class Backups : public OnEachDatabase {
protected:
    std::filesystem::path backup = folder.path() / "backup.db";
    std::string other_folder = folder.path() / "other";
};
INSTANTIATE_ON_EACH_DATABASE(Backups);

TEST_P(Backups, TakenDuringPlayHoldOneMoment) {
    Store serving(place);
    commit(serving, room_with_a_game("A", "a"));
    std::atomic<int> turns = 0;
    {
        // Each turn adds to two tables at once, so a copy of two moments would show.
        const std::jthread player([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); ++turns)
                EXPECT_FALSE(commit(serving, {StepRow{"b", turns}, ChatRow{"B", turns}}));
        });
        while (turns < 3) std::this_thread::yield();
        back_up(place, backup);
    }
    restore(backup, other_folder);
    Store restored(other_folder);
    expect_whole(restored, "A", "a");
    EXPECT_GE(restored.steps("b").size(), 3U);
    EXPECT_EQ(restored.steps("b").size(), restored.chat("B", 1'000'000).size());
    EXPECT_EQ(std::filesystem::status(backup).permissions(), std::filesystem::perms(0600));
}

TEST_P(Backups, RestoreToARunningServerAddsWhatItLacksAndChangesNothing) {
    Store source(other_folder);
    commit(source, room_with_a_game("A", "a"));
    commit(source, room_with_a_game("B", "old"));
    commit(source, {ChatRow{"B", 1, "from the backup"}});
    Store serving(place);
    commit(serving, room_with_a_game("B", "new"));
    EXPECT_THAT(restore(other_folder, place), FieldsAre(1, 1));
    EXPECT_THAT(restore(other_folder, place), FieldsAre(0, 2));
    expect_whole(serving, "A", "a");
    expect_whole(serving, "B", "new");
    EXPECT_TRUE(!serving.table("old") && serving.steps("old").empty());
}

TEST_P(Backups, RestoredRoomIsNotIdle) {
    Store source(other_folder);
    commit(source, {RoomRow{"A", 1, "old"}});
    open_database(other_folder)->run("UPDATE rooms SET changed_at = 0");
    ASSERT_EQ(source.idle_rooms({1, true}, "", 9).size(), 1U);
    restore(other_folder, place);
    Store serving(place);
    EXPECT_TRUE(serving.room("A"));
    EXPECT_TRUE(serving.idle_rooms({1, true}, "", 9).empty());
}

TEST(BadBackups, AreRefusedAndLeaveNothingBehind) {
    const TempFolder folder;
    const auto restoring = [&](const std::string& bytes) {
        return [&, bytes] { restore(folder.write("backup", bytes), folder.path() / "data"); };
    };
    EXPECT_THAT(restoring("no database, only words"), ThrowsMessage<BadBackup>(HasSubstr("not a database")));
    EXPECT_THAT(restoring(""), ThrowsMessage<BadBackup>(HasSubstr("is not Inquest's")));
    EXPECT_THAT([&] { back_up(folder.path() / "data", folder.path() / "new"); },
                ThrowsMessage<DatabaseError>(HasSubstr("there is no")));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace inquest::store
