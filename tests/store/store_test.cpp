#include <gmock/gmock.h>
#include <atomic>

#include "store/keeper.hpp"
#include "support/temp_folder.hpp"

namespace inquest::store {
namespace {

using testing::HasSubstr;

std::optional<Failure> commit(Store& store, Batch batch) {
    return store.commit(std::vector<Batch>{std::move(batch)}).front();
}

TEST(Store, WhatIsCommittedIsThereAfterReopening) {
    const TempFolder temp;
    const std::string awkward("'); DROP TABLE rooms; --\0\xFF", 26);
    {
        Store store(temp.path());
        EXPECT_FALSE(
            commit(store, {RoomRow{"R", 1, "{}"}, StepRow{"t", 0, "a", ""}, StepRow{"t", 1, "b", "id"},
                           FileRow{"f", std::make_shared<std::string>(awkward)}}));
    }
    Store store(temp.path());
    EXPECT_EQ(store.room("R")->document, "{}");
    EXPECT_EQ(store.steps("t").at(1).request, "id");
    EXPECT_EQ(*store.file("f")->bytes, awkward);
    EXPECT_FALSE(store.room(awkward));
}

TEST(Store, ConflictUndoesItsOwnBatchAndNoOther) {
    const TempFolder temp;
    Store store(temp.path());
    const auto failures =
        store.commit(std::vector<Batch>{{StepRow{"t", 0, "first"}},
                                        {ChatRow{"R", 0, "lost"}, StepRow{"t", 0, "second"}},
                                        {StepRow{"u", 0, "other"}}});
    EXPECT_TRUE(!failures[0] && failures[1]->conflict && !failures[2]);
    EXPECT_EQ(store.steps("t").at(0).step, "first");
    EXPECT_EQ(store.steps("u").size(), 1U);
    EXPECT_TRUE(store.chat("R", 10).empty());
}

TEST(Store, RoomRevisionMustFollowTheStoredOne) {
    const TempFolder temp;
    Store store(temp.path());
    commit(store, {RoomRow{"R", 1, "one"}, RoomRow{"R", 2, "two"}});
    for (const int stale : {1, 2, 4}) EXPECT_TRUE(commit(store, {RoomRow{"R", stale, "stale"}})->conflict);
    EXPECT_EQ(store.room("R")->document, "two");
}

TEST(Store, ScoresAddUpAndClearForOneDeviceAndName) {
    const TempFolder temp;
    Store store(temp.path());
    commit(
        store,
        {ScoreRow{"d", "Ann", "manor", "novice", 1, 0, 0}, ScoreRow{"d", "Ann", "manor", "novice", 0, 1, 1},
         ScoreRow{"d", "Bo", "manor", "novice", 1, 0, 0}, ScoreRow{"e", "Ann", "manor", "novice", 1, 0, 0}});
    const auto score = [](const char* name, int wins, int losses, int wrong) {
        return testing::FieldsAre(testing::_, name, "manor", "novice", wins, losses, wrong);
    };
    EXPECT_THAT(store.scores("d"), testing::ElementsAre(score("Ann", 1, 1, 1), score("Bo", 1, 0, 0)));
    commit(store, {ClearScores{"d", "Ann", true}, ClearScores{"d", "Bo", false}});
    EXPECT_THAT(store.scores("d"), testing::ElementsAre(score("Ann", 0, 0, 0)));
    EXPECT_THAT(store.scores("e"), testing::ElementsAre(score("Ann", 1, 0, 0)));
}

TEST(Store, SecondServerAndNewerDatabaseAreRefused) {
    const TempFolder temp;
    const auto open = [&] { const Store store(temp.path()); };
    {
        const Store first(temp.path());
        EXPECT_THAT(open, testing::ThrowsMessage<DatabaseError>(HasSubstr("another Inquest server")));
    }
    Sqlite(temp.path() / "inquest.db").run_script("PRAGMA user_version = 999");
    EXPECT_THAT(open, testing::ThrowsMessage<DatabaseError>(HasSubstr("newer Inquest")));
}

TEST(Keeper, FinishesItsQueueAndReadsAfterEarlierCommits) {
    const TempFolder temp;
    std::atomic<int> committed = 0;
    std::size_t read = 0;
    {
        Keeper keeper(temp.path());
        for (int number = 0; number < 200; ++number) {
            keeper.commit({StepRow{"t", number, "step"}},
                          [&](const auto& failure) { committed += failure ? 0 : 1; });
        }
        keeper.read([&](Store& store) { read = store.steps("t").size(); });
    }
    EXPECT_EQ(committed, 200);
    EXPECT_EQ(read, 200U);
}

}  // namespace
}  // namespace inquest::store
