#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace inquest {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

// Commands run in an empty folder, which holds their data too.
class Sharing : public testing::Test {
protected:
    ShellResult run(const std::string& arguments) const {
        return run_shell(fmt::format("cd {0} && XDG_DATA_HOME={0} {1} {2} 2>&1", temp.path().string(),
                                     INQUEST_PROGRAM, arguments));
    }

    TempFolder temp;
    std::string project = std::filesystem::current_path();
};

TEST_F(Sharing, CampaignIsExportedCheckedImportedListedAndRemoved) {
    EXPECT_THAT(run(fmt::format("export {}/tests/games/casefile/content/river/campaign.yaml --output c.zip",
                                project)),
                FieldsAre(0, HasSubstr("(casefile campaign) to c.zip")));
    EXPECT_THAT(run("check c.zip"), FieldsAre(0, HasSubstr("/mill/case.yaml: ok (casefile case")));
    const std::string said = run("import c.zip").output;
    const std::size_t start = said.find("imported/casefile/campaign/");
    const std::string id = said.substr(start, said.rfind('.') - start);
    EXPECT_THAT(run("library").output, HasSubstr("casefile\tcase\t" + id + "/mill\tThe Mill\n"));
    EXPECT_THAT(run("export " + id + " --output again.zip && cmp c.zip again.zip"),
                FieldsAre(0, HasSubstr("again.zip")));
    EXPECT_THAT(run("library --remove " + id), FieldsAre(0, HasSubstr("Removed")));
    EXPECT_THAT(run("library").output, Not(HasSubstr("imported/")));
}

TEST_F(Sharing, ChangedWorkReplacesTheOldOnlyWhenAsked) {
    ASSERT_EQ(run("generate whispers --seed 1 --difficulty 1 > new.yaml").status, 0);
    EXPECT_THAT(run("import new.yaml"), FieldsAre(0, HasSubstr("Imported")));
    EXPECT_THAT(run("import new.yaml"), FieldsAre(0, HasSubstr("Already had")));
    std::ofstream(temp.path() / "new.yaml", std::ios::app) << "# Revised\n";
    EXPECT_THAT(run("import new.yaml"), FieldsAre(1, HasSubstr("Add --replace")));
    EXPECT_THAT(run("import new.yaml --replace"), FieldsAre(0, HasSubstr("Replaced")));
}

TEST_F(Sharing, MistakesAreNamedWithTheirStatus) {
    EXPECT_THAT(run("export contry-house"), FieldsAre(1, HasSubstr("Did you mean")));
    EXPECT_THAT(run("export country-house"), FieldsAre(0, HasSubstr(".inquest.zip")));
    EXPECT_THAT(run("export country-house"), FieldsAre(1, HasSubstr("exists already")));
    EXPECT_THAT(run("export country-house --output no/such/folder.zip"),
                FieldsAre(3, HasSubstr("Cannot write")));
    EXPECT_THAT(run(fmt::format("export {}/content/manor", project)),
                FieldsAre(1, HasSubstr("Name the folder")));
    EXPECT_THAT(run("import missing.zip"), FieldsAre(1, HasSubstr("missing.zip: No such file")));
    EXPECT_THAT(run("import ."), FieldsAre(1, HasSubstr("This is a folder")));
    temp.write("cut.zip", "PK\x03\x04");
    EXPECT_THAT(run("check cut.zip --json"), FieldsAre(1, HasSubstr(R"({"path":"cut.zip","ok":false,)")));
}

TEST_F(Sharing, HostKeysAreMadeAndRevoked) {
    ASSERT_EQ(run(fmt::format("import {}/content/manor/boards/nine-rooms.yaml", project)).status, 0);
    EXPECT_THAT(run("host-key").output, testing::ContainsRegex("[0-9a-f]{32}\n"));
    EXPECT_THAT(run("host-key --revoke"), FieldsAre(0, "Host keys revoked: 1.\n"));
}

}  // namespace
}  // namespace inquest
