#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <sstream>

#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace inquest {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

ShellResult inquest(const std::string& arguments) { return run_shell(INQUEST_PROGRAM " " + arguments); }

std::vector<std::string> engine(const std::vector<std::string>& requests) {
    const TempFolder temp;
    std::istringstream output(
        inquest("engine < " + temp.write("in", fmt::to_string(fmt::join(requests, "\r\n")))).output);
    std::vector<std::string> replies;
    for (std::string line; std::getline(output, line);) replies.push_back(line);
    return replies;
}

constexpr auto new_game = R"({"op":"new","game":"manor","seats":4,"seed":7,"options":{}})";
constexpr auto first_view = R"({"op":"view","seat":0})";

TEST(Engine, PlaysByTheDocumentedRequests) {
    EXPECT_THAT(engine({new_game, R"({"op":"suggest","seat":0,"bot":"novice"})",
                        R"({"op":"act","seat":0,"action":{"type":"roll"}})", R"({"op":"view","seat":null})"}),
                ElementsAre(R"({"over":false,"waiting":[0]})", R"({"action":{"type":"roll"}})",
                            R"({"over":false,"waiting":[0]})",
                            testing::AllOf(StartsWith(R"({"view":{)"), HasSubstr(R"("type":"rolled")"),
                                           testing::Not(HasSubstr(R"("hand":)")))));
}

TEST(Engine, GivesWinnersOnceOver) {
    const auto replies = engine(
        {R"({"op":"new","game":"manor","seats":3,"seed":7,"humans":[0]})",
         R"({"op":"act","seat":0,"action":{"type":"accuse","theory":{"room":0,"suspect":9,"weapon":15}}})"});
    EXPECT_EQ(replies.at(1), R"({"over":true,"waiting":[],"winners":[]})");
}

TEST(Engine, CarriesFromAFinishedCaseWhenAskedTo) {
    const std::string fresh = R"({"op":"new","game":"casefile","options":{"case_id":"starter"}})";
    const std::string carrying = R"({"op":"new","game":"casefile","carry":true})";
    const std::string close = R"({"op":"act","seat":0,"action":{"type":"close_case"}})";
    const std::string submit = R"({"op":"act","seat":0,"action":{"type":"submit","answers":[{},{},{}]}})";
    const auto replies = engine({carrying, fresh, carrying, close, submit, carrying, first_view, fresh, close,
                                 submit, fresh, first_view});
    ASSERT_EQ(replies.size(), 12);
    EXPECT_THAT(replies[0], HasSubstr("nothing to carry"));
    EXPECT_THAT(replies[2], HasSubstr("when the game is over"));
    EXPECT_THAT(replies[6], HasSubstr(R"("type":"remembered","past":{"title":"The Quiet Hives")"));
    EXPECT_THAT(replies[11], testing::Not(HasSubstr(R"("type":"remembered")")));
}

TEST(Engine, BadRequestGetsAnErrorAndChangesNothing) {
    const std::vector<std::string> bad{"nonsense",
                                       "[]",
                                       R"({"op":"dance"})",
                                       R"({"op":"view","seat":4})",
                                       R"({"op":"act","seat":1,"action":{"type":"roll"}})",
                                       R"({"op":"suggest","seat":0,"bot":"nobody"})",
                                       R"({"op":"new","game":"manor","seats":2000000000})",
                                       R"({"op":"new","game":"manor","options":{"bord":false}})",
                                       R"({"op":"new","game":"chess"})",
                                       std::string(50000, '['),
                                       std::string(2 << 20, 'x')};
    std::vector<std::string> requests{first_view, new_game, first_view};
    requests.insert(requests.end(), bad.begin(), bad.end());
    requests.emplace_back(first_view);
    const auto replies = engine(requests);
    ASSERT_EQ(replies.size(), requests.size());
    EXPECT_THAT(replies[0], HasSubstr("Start a game first"));
    EXPECT_THAT(std::vector(replies.begin() + 3, replies.end() - 1),
                testing::Each(StartsWith(R"({"error":")")));
    EXPECT_EQ(replies.back(), replies[2]);
}

TEST(Simulate, CreditsWinsToEachBotWhereverItSat) {
    const std::string arguments =
        "simulate manor --bots random,expert,random --games 30 --seed 5 --option board=false --json";
    const ShellResult result = inquest(arguments);
    EXPECT_THAT(result.output,
                MatchesRegex(R"(\{"games":30,"wins":\[[01],(29|30),[01]\],"mean_turns":[0-9.]+\}.)"));
    EXPECT_EQ(inquest(arguments).output, result.output);
}

TEST(Commands, WrongUsageIsStatusTwoWithItsCause) {
    for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "subcommand"},
             {"simulate manor --bots expert,novice", "3 to 6 players"},
             {"simulate manor --bots a,b,c", "no bot called"},
             {"simulate manor --bots random,random,random --option board=maybe", "must be true or false"},
             {"simulate whispers --bots random", "Whispers takes 4 players, not 1."},
             {"simulate foxtrail --bots random --option fox_speed=9", "must be from 2 to 5, not 9."},
             {"simulate tangle --bots random,random --option level=0", "must be from 1 to 4, not 0."},
             {"simulate whispers --bots human,human,human,human --option case_id=:new --option difficulty=5",
              "must be from 1 to 4, not 5."},
             {"generate whispers --seed 1 --difficulty 5", "must be from 1 to 4, not 5."},
             {"generate casefile --seed 1 --difficulty 4", "must be from 1 to 3, not 4."},
             {"generate whispers --seed -1 --difficulty 1", "--seed must be a whole number from 0"},
             {"generate whispers --seed 99999999999999999999 --difficulty 1",
              "--seed must be a whole number"},
             {"simulate foxtrail --bots random --games 0x10", "--games must be a whole number"},
             {"serve --port 70000", "--port"},
             {"serve --public-url example.org/games", "--public-url"}}) {
        const ShellResult result = inquest(arguments + " 2>&1");
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_THAT(result.output, HasSubstr(cause));
    }
}

TEST(Commands, LeadingZerosDoNotMakeANumberOctal) {
    EXPECT_EQ(inquest("simulate foxtrail --bots random --games 010 --seed 09 --json").output,
              inquest("simulate foxtrail --bots random --games 10 --seed 9 --json").output);
}

TEST(Simulate, AMissingWorkIsStatusOne) {
    const ShellResult result =
        inquest("simulate manor --bots random,random,random --option card_set=nowhere 2>&1");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, HasSubstr(R"(There is no card set called "nowhere".)"));
}

TEST(Serve, UnusableDataFolderIsStatusThree) {
    const TempFolder temp;
    temp.write("inquest.db", std::string(4096, 'x'));
    const ShellResult result = inquest(fmt::format("serve --port 0 --data {} 2>&1", temp.path().string()));
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.output, HasSubstr("not a database"));
}

TEST(Check, PassesTheBundledContentAndTheManualsExamples) {
    EXPECT_EQ(
        inquest("check content docs/examples/manor docs/examples/whispers docs/examples/casefile").status, 0);
}

TEST(Check, GivesJsonForEachWorkAndStatusOneForAProblem) {
    const TempFolder temp;
    const std::string broken = temp.write("broken.yaml", "game: manor\nkind: board\nname: [\n");
    const ShellResult result = inquest("check --json content/manor/boards " + broken + " 2>/dev/null");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(
        result.output,
        MatchesRegex(
            R"(\{"path":"content/manor/boards/nine-rooms.yaml","ok":true,"game":"manor","kind":"board","problems":\[\],)"
            R"("warnings":\[\]\}.)"
            R"(\{"path":"[^"]*broken.yaml","ok":false,"problems":\[\{"file":.*"line":3,.*)"));
    EXPECT_THAT(inquest("check " + broken + " 2>&1").output, StartsWith(broken + ":3:"));
}

TEST(Check, ReportsACaseOnceAndStudiesOneAtATime) {
    const std::string check = "check content/casefile/starter ";
    const std::string report = inquest(check + "--json").output;
    EXPECT_THAT(report,
                StartsWith(R"({"path":"content/casefile/starter/case.yaml","ok":true,"game":"casefile",)"
                           R"("kind":"case","problems":[],"warnings":[],"proved":true,)"));
    EXPECT_THAT(inquest("check docs/examples/casefile/low-water/lock --json").output,
                HasSubstr(R"("proved":false)"));
    EXPECT_EQ(report.find('\n'), report.size() - 1);
    EXPECT_THAT(inquest(check + "--walkthrough").output, StartsWith("walkthroughs:\n  Route 1:\n    - ["));
    EXPECT_THAT(inquest(check + "--graph").output, StartsWith("digraph {"));
    EXPECT_EQ(inquest("check content --graph 2>&1").status, 2);
}

TEST(Simulate, GivesTheMeanScoreOfAGameThatKeepsOne) {
    EXPECT_THAT(inquest("simulate casefile --bots random,random --games 3 --json").output,
                HasSubstr(R"("mean_score":)"));
}

}  // namespace
}  // namespace inquest
