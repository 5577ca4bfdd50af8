#include <sys/resource.h>
#include <atomic>
#include <csignal>
#include <fstream>
#include <future>

#include "content/disk.hpp"
#include "store/places.hpp"
#include "store/sqlite.hpp"
#include "store/store_writer.hpp"
#include "support/refusals.hpp"

namespace inquest::store {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

using Stores = OnEachDatabase;
INSTANTIATE_ON_EACH_DATABASE(Stores);

TEST_P(Stores, WhatIsCommittedIsThereAfterReopening) {
    const std::string awkward = "'); DROP TABLE rooms; -- ?1 $1 \\ é";
    const std::string binary("\0\xFF\\x00", 6);
    {
        Store store(place);
        EXPECT_FALSE(
            commit(store, {RoomRow{"R", 1, awkward}, StepRow{"t", 0, "a", ""}, StepRow{"t", 1, "b", "id"},
                           NoteRow{"t", "0", "page", "old"}, NoteRow{"t", "0", "page", "new"},
                           FileRow{"f", std::make_shared<std::string>(binary)}}));
    }
    Store store(place);
    EXPECT_EQ(store.room("R")->document, awkward);
    EXPECT_EQ(store.steps("t", 1).at(0).request, "id");
    EXPECT_THAT(store.notes("t"), ElementsAre(testing::Field(&NoteRow::value, "new")));
    EXPECT_EQ(*store.file("f")->bytes, binary);
    EXPECT_FALSE(store.room(awkward));
}

TEST_P(Stores, ConflictUndoesItsOwnBatchAndNoOther) {
    Store store(place);
    const auto failures =
        store.commit(std::vector<Batch>{{StepRow{"t", 0, "first"}},
                                        {ChatRow{"R", 0, "lost"}, StepRow{"t", 0, "second"}},
                                        {StepRow{"u", 0, "other"}}});
    EXPECT_TRUE(!failures[0] && failures[1]->conflict && !failures[2]);
    EXPECT_EQ(store.steps("t").at(0).step, "first");
    EXPECT_EQ(store.steps("u").size(), 1U);
    EXPECT_TRUE(store.chat("R", 10).empty());
}

TEST_P(Stores, DamageStopsOnlyTheBatchThatMeetsIt) {
    Store store(place);
    open_database(place)->run_script("DROP TABLE chat");
    const auto failures = store.commit(
        std::vector<Batch>{{StepRow{"t", 0, "a"}}, {ChatRow{"R", 0, "b"}}, {StepRow{"u", 0, "c"}}});
    EXPECT_THAT(failures[1]->cause, HasSubstr("chat"));
    EXPECT_TRUE(!failures[0] && !failures[1]->conflict && !failures[2]);
    EXPECT_EQ(store.steps("u").size(), 1U);
}

TEST_P(Stores, RevisionsAndHeadsMustFollowTheStoredOnes) {
    Store store(place);
    EXPECT_FALSE(
        commit(store, {RoomRow{"R", 1, "one"}, RoomRow{"R", 2, "two"}, Head{"R", 1, 1}, Head{"R", 2, 1}}));
    for (const int stale : {1, 2, 4}) {
        EXPECT_TRUE(commit(store, {RoomRow{"R", stale, "stale"}})->conflict);
        EXPECT_TRUE(commit(store, {Head{"R", stale, stale}})->conflict);
    }
    EXPECT_EQ(store.room("R")->document, "two");
    EXPECT_THAT(store.head("R"), testing::FieldsAre("R", 2, 1));
}

TEST_P(Stores, ScoresAddUpAndClearForOneDeviceAndName) {
    Store store(place);
    commit(
        store,
        {ScoreRow{"d", "Ann", "manor", "novice", 1, 0, 0}, ScoreRow{"d", "Ann", "manor", "novice", 0, 1, 1},
         ScoreRow{"d", "Bo", "manor", "novice", 1, 0, 0}, ScoreRow{"e", "Ann", "manor", "novice", 1, 0, 0}});
    const auto score = [](const char* name, int wins, int losses, int wrong) {
        return testing::FieldsAre(testing::_, name, "manor", "novice", wins, losses, wrong);
    };
    EXPECT_THAT(store.scores("d"), ElementsAre(score("Ann", 1, 1, 1), score("Bo", 1, 0, 0)));
    commit(store, {ClearScores{"d", "Ann", true}, ClearScores{"d", "Bo", false}});
    EXPECT_THAT(store.scores("d"), ElementsAre(score("Ann", 0, 0, 0)));
    EXPECT_THAT(store.scores("e"), ElementsAre(score("Ann", 1, 0, 0)));
}

TEST_P(Stores, RoomIsIdleOnlyIfNeitherChangedNorPlayedIn) {
    Store store(place);
    commit(store, {RoomRow{"A", 1, ""}, RoomRow{"B", 1, ""}, RoomRow{"C", 1, ""}, TableRow{"a", "A"},
                   TableRow{"b", "B"}, StepRow{"a"}, StepRow{"b"}, NoteRow{"a", "0", "page"}, ChatRow{"A"}});
    open_database(place)->run_script(
        "UPDATE rooms SET changed_at = 5 WHERE code <> 'C'; UPDATE steps SET taken_at = 5 WHERE table_id = "
        "'a'");
    EXPECT_THAT(store.idle_rooms({1000, true}, "", 10), ElementsAre(testing::Field(&RoomRow::code, "A")));
    EXPECT_TRUE(commit(store, {ClearRoom{"A", 2}})->conflict);
    EXPECT_FALSE(commit(store, {ClearRoom{"A", 1}}));
    EXPECT_TRUE(!store.room("A") && !store.table("a") && store.steps("a").empty() &&
                store.notes("a").empty() && store.chat("A", 1).empty());
    EXPECT_EQ(store.steps("b").size(), 1U);
}

TEST_P(Stores, KeeperFinishesItsQueueAndReadsAfterEarlierCommits) {
    std::atomic<int> committed = 0;
    std::size_t read = 0;
    {
        StoreWriter writer(place);
        for (int number = 0; number < 200; ++number)
            writer.commit({StepRow{"t", number, "step"}},
                          [&](const auto& failure) { committed += failure ? 0 : 1; });
        writer.read([&](Store& store) { read = store.steps("t").size(); },
                    [](const Failure& failure) { FAIL() << failure.cause; });
    }
    EXPECT_EQ(committed, 200);
    EXPECT_EQ(read, 200U);
}

TEST_P(Stores, NewerSchemaIsRefused) {
    open_database(place)->set_schema_version(999);
    EXPECT_THAT([&] { const Store store(place); },
                ThrowsMessage<DatabaseError>(HasSubstr("newer Inquest (schema 999")));
}

class SqliteFaults : public testing::Test {
protected:
    std::string bytes() const { return must(content::read_file(file)); }
    auto opening() const {
        return [this] { const Store store(folder.path()); };
    }

    TempFolder folder;
    std::filesystem::path file = folder.path() / database_file;
};

TEST_F(SqliteFaults, SecondServerIsRefused) {
    const Store first(folder.path());
    EXPECT_THAT(opening(), ThrowsMessage<DatabaseError>(HasSubstr("another Inquest server")));
}

TEST_F(SqliteFaults, OtherUsersCannotReadTheSeedsInAFolderThatWasThereAlready) {
    Store store(folder.path());
    commit(store, {RoomRow{"A", 1, "room"}});
    for (const char* suffix : {"", "-wal"})
        EXPECT_EQ(std::filesystem::status(file.string() + suffix).permissions(),
                  std::filesystem::perms(0600));
}

TEST_F(SqliteFaults, NewerOrForeignFileIsLeftByteForByte) {
    Sqlite(file).run_script("CREATE TABLE future (x); PRAGMA user_version = 999");
    const std::string newer = bytes();
    EXPECT_THAT(opening(), ThrowsMessage<DatabaseError>(HasSubstr("newer Inquest")));
    EXPECT_EQ(bytes(), newer);
    folder.write(database_file, std::string(5000, 'x'));
    EXPECT_THAT(opening(), ThrowsMessage<DatabaseError>(HasSubstr("not a database")));
    EXPECT_EQ(bytes(), std::string(5000, 'x'));
}

TEST_F(SqliteFaults, FirstSchemaIsMigratedWhollyOrNotAtAll) {
    Sqlite(file).run_script(must(content::read_file("tests/table/corpus/manor-quick-finished.sql")) +
                            "CREATE TABLE presence (x);");
    EXPECT_THAT(opening(), ThrowsMessage<DatabaseError>(HasSubstr("already exists")));
    EXPECT_EQ(Sqlite(file).schema_version(), 1);
    Sqlite(file).run_script("DROP TABLE presence");
    Store store(folder.path());
    EXPECT_EQ(store.idle_rooms({std::numeric_limits<std::int64_t>::max(), true}, "", 10).size(), 1U);
    EXPECT_EQ(store.head("none").changes, 0);
}

TEST_F(SqliteFaults, LockedDatabaseRefusesWritesUntilItIsFree) {
    Store store(folder.path());
    {
        Sqlite other(file);
        const Transaction lock(other, "BEGIN IMMEDIATE");
        EXPECT_THAT(commit(store, {StepRow{"t"}}).value(),
                    testing::FieldsAre(false, true, "database is locked"));
    }
    EXPECT_FALSE(commit(store, {StepRow{"t"}}));
}

TEST(Checkpoints, LogIsRewoundWhileCommitsGoOnAndNothingIsLost) {
    const TempFolder folder;
    const auto file = folder.path() / database_file;
    Store store(folder.path());
    Sqlite reader(file);
    const auto rewinds = [&] {
        // The log's header counts them, in its sixteenth byte.
        std::array<char, 16> header{};
        std::ifstream(file.string() + "-wal").read(header.data(), header.size());
        return header.back();
    };
    int stored = 0;
    for (; rewinds() < 2; ++stored) {
        ASSERT_LT(stored, 2000);
        ASSERT_FALSE(commit(store, {StepRow{"t", stored, std::string(200'000, 'x')}}));
    }
    EXPECT_EQ(reader.run("SELECT count(*) FROM steps").at(0).at(0), std::to_string(stored));
    EXPECT_EQ(reader.run("PRAGMA integrity_check").at(0).at(0), "ok");
}

// A limit on the size of files makes writes fail as a full disk does.
TEST_F(SqliteFaults, FullDiskLosesNothingAndRecovers) {
    Store store(folder.path());
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{300'000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    int stored = 0;
    std::optional<Failure> failure;
    while (stored < 1000 && !(failure = commit(store, {StepRow{"t", stored, std::string(5000, 'x')}})))
        ++stored;
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(failure.value(), testing::FieldsAre(false, true, HasSubstr("disk")));
    EXPECT_EQ(std::ssize(store.steps("t")), stored);
    EXPECT_FALSE(commit(store, {StepRow{"t", stored}}));
}

TEST(PostgresFaults, CommitWaitsOutARestart) {
    const TempPostgres postgres;
    std::promise<bool> stored;
    StoreWriter writer(postgres.url());
    postgres.kill();
    writer.commit({StepRow{"t"}}, [&](const auto& failure) { stored.set_value(!failure); });
    postgres.start();
    EXPECT_TRUE(stored.get_future().get());
    EXPECT_EQ(Store(postgres.url()).steps("t").size(), 1U);
}

TEST(PostgresFaults, ErrorsNeverRepeatThePassword) {
    const auto opening = [] { const Store store("postgres://ann:hunter2%zz@[oops/games"); };
    EXPECT_THAT(opening, ThrowsMessage<DatabaseError>(testing::StrEq("its URL is malformed")));
}

}  // namespace
}  // namespace inquest::store
