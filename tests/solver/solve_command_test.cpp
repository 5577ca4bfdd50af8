#include <gmock/gmock.h>

#include "content/disk.hpp"
#include "support/shell.hpp"

namespace inquest {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string example = "docs/examples/notes.yaml";

ShellResult solve(const std::string& arguments) { return run_shell(INQUEST_PROGRAM " solve " + arguments); }

TEST(SolveCommand, PrintsWhatTheManualShows) {
    const std::string manual = content::read_file("docs/solver.md").value();
    EXPECT_THAT(manual, HasSubstr(content::read_file(example).value()));
    for (const std::string& arguments : {example, example + " --why Ford"}) {
        const ShellResult result = solve(arguments);
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(manual, HasSubstr("$ inquest solve " + arguments + "\n" + result.output + "```"));
    }
}

TEST(SolveCommand, ABadFileFailsTheRunButNotTheOtherFiles) {
    const ShellResult result = solve("--json " + example + " missing.yaml - <" + example + " 2>/dev/null");
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(std::ranges::count(result.output, '\n'), 2);
    EXPECT_THAT(result.output, AllOf(StartsWith("{\"file\":\"" + example), HasSubstr("\n{\"file\":\"-\"")));
    EXPECT_THAT(solve("missing.yaml 2>&1").output, StartsWith("missing.yaml: The file cannot be read."));
}

TEST(SolveCommand, WrongInputIsOneAndWrongUsageIsTwo) {
    const ShellResult misspelt = solve(example + " --why Frod 2>&1");
    EXPECT_EQ(misspelt.status, 1);
    EXPECT_THAT(misspelt.output, HasSubstr("Did you mean \"Ford\"?"));
    EXPECT_THAT(solve("- </dev/zero 2>&1").output, HasSubstr("larger than 1 MB"));
    EXPECT_EQ(solve("docs 2>&1").status, 1);
    EXPECT_EQ(solve("2>&1").status, 2);
}

TEST(SolveCommand, JsonCarriesTheReasonsToo) {
    EXPECT_THAT(solve(example + " --json --why ford").output,
                HasSubstr(R"("why":{"proved":true,"verdict":"Bo holds Ford.")"));
}

TEST(SolveCommand, AdvisesAskingAboutTheOneCardInDoubt) {
    const std::string notes = R"( - <<'END'
cards: {suspects: [Heron, Otter], places: [Ford, Lock, Mill]}
players: [{name: Ana, cards: 2}, {name: Bo, cards: 1}]
me: Ana
hand: [Heron, Mill]
END)";
    EXPECT_THAT(solve("--advise --json" + notes).output, HasSubstr(R"("advice":{"guess":["Heron","Ford"]})"));
    EXPECT_THAT(solve("--advise" + notes).output, HasSubstr("Best next guess: Heron, Ford\n"));
    EXPECT_THAT(solve("--json" + notes).output, Not(HasSubstr("advice")));
}

TEST(SolveCommand, KnowsTheBundledCardSets) {
    const auto with_hands = [](const std::string& size) {
        return solve(
                   "--json - <<'END'\ncard_set: Country House\nplayers: [{name: P, cards: 9}, {name: Q, "
                   "cards: " +
                   size + "}]\nEND")
            .output;
    };
    EXPECT_THAT(with_hands("9"), AllOf(HasSubstr("\"Hatpin\""), Not(HasSubstr("\"Revenge\""))));
    EXPECT_THAT(with_hands("14"), HasSubstr("\"Revenge\""));
}

TEST(SolveCommand, UsesColourOnlyOnATerminalThatAllowsIt) {
    const auto on_terminal = [](const std::string& variables) {
        return run_shell(variables + " script -qec '" INQUEST_PROGRAM " solve " + example +
                         "' /dev/null </dev/null")
            .output;
    };
    const auto plain_grid = AllOf(HasSubstr("envelope"), Not(HasSubstr("\x1b[")));
    EXPECT_THAT(on_terminal("TERM=xterm NO_COLOR="), HasSubstr("\x1b[32m✓"));
    EXPECT_THAT(on_terminal("TERM=xterm NO_COLOR=1"), plain_grid);
    EXPECT_THAT(solve(example).output, plain_grid);
}

}  // namespace
}  // namespace inquest
