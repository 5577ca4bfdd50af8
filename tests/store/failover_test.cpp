#include <thread>

#include "content/disk.hpp"
#include "store/imports.hpp"
#include "store/places.hpp"
#include "store/postgres.hpp"
#include "support/refusals.hpp"

namespace inquest::store {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string setting(Database& database, const std::string& name) {
    return database.run("SELECT current_setting(?1)", {name}).at(0).at(0);
}

std::string port_of(const TempPostgres& server) {
    Postgres database(server.url());
    return setting(database, "port");
}

class TwoHosts : public testing::Test {
protected:
    TwoHosts() { open_database(second.url()); }

    void restart_first_as_standby() const {
        Postgres database(first.url());
        std::ofstream(setting(database, "data_directory") + "/standby.signal").close();
        database.run("CHECKPOINT");
        first.kill();
        first.start();
    }

    // Its connections stay open.
    void make_first_read_only() const {
        Postgres database(first.url());
        database.run("ALTER SYSTEM SET default_transaction_read_only = on");
        database.run_script("SELECT pg_reload_conf()");
        // Every session has been signalled by the time that a new one sees it.
        const std::string ask = "psql -Atc 'SHOW default_transaction_read_only' " + first.url();
        while (run_shell(ask).output == "off\n") std::this_thread::yield();
    }

    TempPostgres first;
    TempPostgres second;
    std::string url =
        fmt::format("postgres://inquest@127.0.0.1:{},127.0.0.1:{}/postgres", port_of(first), port_of(second));
};

TEST_F(TwoHosts, NodePassesOverAStandbyAndIsUnhealthyWithNothingElse) {
    Store store(url);
    restart_first_as_standby();
    EXPECT_TRUE(commit(store, {StepRow{"t"}}).value().unavailable);
    EXPECT_FALSE(commit(store, {StepRow{"t"}}));
    EXPECT_EQ(Store(second.url()).steps("t").size(), 1U);
    second.kill();
    EXPECT_THROW(store.head(""), Unavailable);
    EXPECT_THAT([&] { store.head(""); }, ThrowsMessage<Unavailable>(HasSubstr("read-only")));
}

TEST_F(TwoHosts, NodeLeavesAHostThatStopsTakingWrites) {
    Store writing(url);
    Store reading(url);
    make_first_read_only();
    EXPECT_TRUE(commit(writing, {StepRow{"t"}}).value().unavailable);
    EXPECT_FALSE(commit(writing, {StepRow{"t"}}));
    EXPECT_THROW(reading.head(""), Unavailable);
    EXPECT_EQ(reading.steps("t").size(), 1U);
}

TEST(PostgresFaults, FirstLookAtHostKeysOrImportsAfterARestartSucceeds) {
    const TempPostgres postgres;
    Imports keys(postgres.url());
    Imports works(postgres.url());
    keys.add_host_key("digest");
    postgres.kill();
    postgres.start();
    EXPECT_TRUE(keys.has_host_key("digest"));
    EXPECT_TRUE(works.list().empty());
}

TEST(PostgresManual, RecipeGivesADatabaseThatItsUserCanServe) {
    const TempPostgres postgres;
    const std::string port = port_of(postgres);
    std::istringstream manual(must(content::read_file("docs/hosts/nodes.md")));
    for (std::string line; std::getline(manual, line);) {
        if (!line.starts_with("createuser ") && !line.starts_with("createdb ")) continue;
        // With no terminal, the password is read from the pipe.
        const ShellResult result = run_shell(
            fmt::format("exec 2>&1; yes secret | PGHOST=127.0.0.1 PGPORT={} PGUSER=inquest setsid --wait {}",
                        port, line));
        ASSERT_EQ(result.status, 0) << result.output;
    }
    Store store(fmt::format("postgres://games@127.0.0.1:{}/inquest", port));
    EXPECT_FALSE(commit(store, {RoomRow{"A", 1, "room"}}));
}

}  // namespace
}  // namespace inquest::store
