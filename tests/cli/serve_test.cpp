#include <fmt/format.h>
#include <gmock/gmock.h>
#include <filesystem>

#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace inquest {
namespace {

using testing::HasSubstr;
using testing::Not;

class Greeting : public testing::Test {
protected:
    std::string command(std::string_view words) const {
        return fmt::format("{} {} --data {}", INQUEST_PROGRAM, words, data.string());
    }

    // All that the server prints before it is ready. It then reads a Ctrl+C from `script`, its terminal.
    std::string at_a_terminal(std::string_view flags = "") const {
        return run_shell(fmt::format("rm -f {0}; ({1}; printf '\\003') | script -qfc 'exec {2}' {0}", log,
                                     until_ready(), command(fmt::format("serve --port 0 {}", flags))))
            .output;
    }

    std::string into_a_log() const {
        return run_shell(fmt::format("{2} > {0} 2>&1 & {1}; kill $!; wait; cat {0}", log, until_ready(),
                                     command("serve --port 0")))
            .output;
    }

    std::string until_ready() const {
        return fmt::format("timeout 120 sh -c 'until grep -qs Ctrl+C {}; do sleep 0.05; done'", log);
    }

    static std::string key_in(const std::string& output) {
        constexpr std::string_view before = "/library#host=";
        const std::size_t at = output.find(before);
        return at == std::string::npos ? "" : output.substr(at + before.size(), 32);
    }

    TempFolder temp;
    std::filesystem::path data = temp.path() / "data";
    std::string log = temp.path() / "log";
};

TEST_F(Greeting, TerminalGetsTheSameLinkUntilItsKeyIsRevoked) {
    const std::string key = key_in(at_a_terminal());
    ASSERT_THAT(key, testing::MatchesRegex("[0-9a-f]{32}"));
    EXPECT_THAT(at_a_terminal("--public-url https://games.example.org"),
                HasSubstr("https://games.example.org/library#host=" + key));
    using std::filesystem::perms;
    EXPECT_EQ(status(data / "host-key").permissions(), perms::owner_read | perms::owner_write);

    EXPECT_EQ(run_shell(command("host-key --revoke")).output, "Host keys revoked: 1.\n");
    EXPECT_THAT(key_in(at_a_terminal()), testing::AllOf(testing::SizeIs(32), testing::Ne(key)));
}

TEST_F(Greeting, HealthFollowsAContainerThatGivesOutNoAddress) {
    const std::string output =
        run_shell(fmt::format(R"({2} > {0} 2>&1 & {1}; port=$(sed -n 's/.*ready at.*://p' {0})
                                 curl -s --noproxy '*' 127.0.0.2:$port/api/catalog | grep -c '"address":"'
                                 curl -s --noproxy '*' 127.0.0.2:$port/healthz -o /dev/null -w '%{{http_code}}\n'
                                 {3} health --port $port; kill $!; wait
                                 {3} health --port $port 2>&1; echo "status $?")",
                              log, until_ready(), command("serve --container --port 0"), INQUEST_PROGRAM))
            .output;
    EXPECT_THAT(output,
                testing::MatchesRegex("0\n200\nReady.\nNo server answered on port [0-9]+: .*status 3\n"));
}

TEST_F(Greeting, LogIsToldHowToGetAKeyAndIsGivenNone) {
    at_a_terminal();
    std::filesystem::remove(log);
    const std::string output = into_a_log();
    EXPECT_THAT(output, HasSubstr("inquest host-key"));
    EXPECT_THAT(output, Not(testing::ContainsRegex("[0-9a-f]{32}")));
}

TEST_F(Greeting, KeyThatCannotBeKeptIsNotMade) {
    create_directories(data / "host-key" / "in-the-way");
    const std::string output = at_a_terminal();
    EXPECT_THAT(output, HasSubstr("Cannot keep a host key in"));
    EXPECT_THAT(output, HasSubstr("inquest host-key"));
    EXPECT_EQ(run_shell(command("host-key --revoke")).output, "Host keys revoked: 0.\n");
}

}  // namespace
}  // namespace inquest
