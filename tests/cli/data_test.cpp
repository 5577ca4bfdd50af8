// What commands do to the owner's data when they are given the wrong place, are signalled or run out of
// space.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/postgres.hpp"

namespace inquest {
namespace {

using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

// `serve` starts a server on the folder `data`, and `open_room` prints the status of a request to it. Output
// that `serve` is not asked to keep goes to a pipe whose reader has gone.
constexpr auto functions = R"sh(
    serve() {
        mkfifo output
        "$@" "$inquest" serve --port 0 --data data --per-address 0 > output 2>&1 & server=$!
        trap 'kill -KILL $server 2> /dev/null' EXIT
        url=$(grep -m 1 -o 'http://localhost:[0-9]*' output)
    }
    open_room() {
        curl -s --noproxy '*' -m 30 -o answer -w '%{http_code}\n' "$url/api/rooms" -d @room.json
    }
)sh";

class OwnersData : public testing::Test {
protected:
    OwnersData() {
        temp.write("room.json", R"({"key":")" + random_token() +
                                    R"(","host":{"name":"A","avatar":""},"game":"foxtrail"})");
    }

    // It runs in a folder of its own, which is the usual place for data too.
    ShellResult run(const std::string& script) const {
        return run_shell(fmt::format("exec 2>&1; cd {0}; export XDG_DATA_HOME={0}; inquest={1}; {2}\n{3}",
                                     temp.path().string(), INQUEST_PROGRAM, functions, script));
    }

    TempFolder temp;
    std::vector<std::string> needing_data{"host-key", "host-key --revoke", "library --remove imported/a",
                                          "export imported/a", "backup copy.db"};
};

TEST_F(OwnersData, HangUpLeavesOneWholeFile) {
    EXPECT_EQ(
        run(R"(serve env --default-signal=HUP; open_room; kill -HUP $server; wait $server; echo "status $?"
                     ls data; cp data/inquest.db copy.db; $inquest restore copy.db --data new)")
            .output,
        "200\nstatus 0\ninquest.db\nlock\nRooms restored to new: 1.\n");
}

TEST_F(OwnersData, ServerUnderNohupOutlivesAHangUp) {
    EXPECT_EQ(run("serve nohup; kill -HUP $server; open_room; open_room; kill $server; wait $server; ls data")
                  .output,
              "200\n200\ninquest.db\nlock\n");
}

TEST_F(OwnersData, ServerRefusesWritesAtTheLimitOnFileSizeThoughItsLogIsGone) {
    EXPECT_THAT(
        run(R"(serve; open_room; prlimit --pid $server --fsize=1000:; open_room; cat answer; echo
                       prlimit --pid $server --fsize=unlimited:; open_room
                       kill $server; wait $server; ls data; $inquest restore data --data new)")
            .output,
        testing::MatchesRegex(
            "200\n[45]..\n.*limit on its size.*\n200\ninquest.db\nlock\nRooms restored to new: 2.\n"));
}

TEST_F(OwnersData, CommandsFailAtTheLimitOnFileSizeAndLeaveNoFile) {
    ASSERT_EQ(run("serve; open_room; kill $server; wait $server; mkdir out").status, 0);
    EXPECT_THAT(run("prlimit --fsize=40000 $inquest backup out/copy.db --data data"),
                FieldsAre(3, HasSubstr("limit on its size")));
    EXPECT_THAT(run("prlimit --fsize=100 $inquest export country-house --output out/set.zip"),
                FieldsAre(3, HasSubstr("File too large")));
    EXPECT_EQ(run("ls -A out").output, "");
}

TEST_F(OwnersData, CopyThatHoldsNothingIsNotRestored) {
    EXPECT_THAT(run("serve; open_room; cp data/inquest.db copy.db; $inquest restore copy.db --data new"),
                FieldsAre(1, AllOf(HasSubstr("holds no rooms"), HasSubstr("inquest.db-wal"))));
    EXPECT_FALSE(std::filesystem::exists(temp.path() / "new"));
}

TEST_F(OwnersData, CommandsThatNeedItRefuseAFolderWithNoneAndCreateNothing) {
    for (const std::string& command : needing_data) {
        EXPECT_THAT(run("$inquest " + command),
                    FieldsAre(3, HasSubstr(temp.path() / "inquest: there is no")));
        EXPECT_THAT(run("$inquest " + command + " --data ."), FieldsAre(3, HasSubstr(".: there is no")));
    }
    EXPECT_THAT(run("$inquest library --data typo"), FieldsAre(3, HasSubstr("typo: there is no")));
    EXPECT_THAT(run("$inquest library"),
                FieldsAre(0, AllOf(HasSubstr("no data in"), HasSubstr("country-house"))));
    EXPECT_EQ(run("ls -A").output, "room.json\n");
}

TEST_F(OwnersData, CommandsThatNeedItRefuseAnotherPostgresDatabaseAndCreateNothing) {
    const TempPostgres postgres;
    for (const std::string& command : needing_data) {
        EXPECT_THAT(run(fmt::format("$inquest {} --data '{}?password=hunter2'", command, postgres.url())),
                    FieldsAre(3, AllOf(HasSubstr(R"("postgres" on 127.0.0.1, port )"),
                                       HasSubstr("holds no Inquest data"), Not(HasSubstr("hunter2")))));
    }
    EXPECT_THAT(run(R"(ls -A; psql -c '\dt' )" + postgres.url()).output,
                "room.json\nDid not find any relations.\n");
}

TEST_F(OwnersData, PasswordWithABareAtOrSlashIsNotRepeated) {
    for (const char* url :
         {"postgres://ann:x@hunter2@127.0.0.1/games", "postgres://localhost:hunter2/x@127.0.0.1/games"}) {
        EXPECT_THAT(run(fmt::format("$inquest host-key --data {}", url)),
                    FieldsAre(3, "Cannot use the PostgreSQL database: its URL is malformed.\n"));
    }
}

}  // namespace
}  // namespace inquest
