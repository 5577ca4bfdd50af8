#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/disk.hpp"
#include "core/rng.hpp"
#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace inquest {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

class Checking : public testing::Test {
protected:
    static ShellResult run(const std::string& arguments) {
        return run_shell(fmt::format("{} {} 2>&1", INQUEST_PROGRAM, arguments));
    }

    // A card set in which each suspect has one of these pictures.
    std::string set_with(const std::map<std::string, std::string>& pictures) const {
        std::string suspects = "A, B, C, D, E, F";
        for (const auto& [name, bytes] : pictures) {
            temp.write("hut/" + name, bytes);
            suspects.replace(suspects.find_first_of("ABCDEF"), 1,
                             fmt::format("{{name: x{0}, picture: {0}}}", name));
        }
        temp.write(
            "hut/set.yaml",
            fmt::format("game: manor\nname: Hut\nsuspects: [{}]\nweapons: [G, H, I]\nrooms: [J, K, L]\n",
                        suspects));
        return temp.path() / "hut";
    }

    TempFolder temp;
};

TEST_F(Checking, SaysWhatItProvedAndWhatItDidNot) {
    EXPECT_THAT(run("check docs/examples/whispers/the-last-tart.yaml --json"),
                FieldsAre(0, HasSubstr(R"("warnings":[],"proved":true)")));
    const std::string lock = "check docs/examples/casefile/low-water/lock";
    EXPECT_THAT(run(lock + " --json"), FieldsAre(0, HasSubstr(R"("proved":false)")));
    EXPECT_THAT(run(lock),
                FieldsAre(0, AllOf(HasSubstr("Only reachability was checked"), Not(HasSubstr("Proved")))));
}

TEST_F(Checking, AWarningHasItsLineAndFailsNothing) {
    temp.write("tart.yaml", "# A mastodon\n# TODO: a cover\n" +
                                content::read_file("docs/examples/whispers/the-last-tart.yaml").value());
    EXPECT_THAT(run("check " + temp.path().string()),
                FieldsAre(0, HasSubstr("tart.yaml:2:3: Warning: A TODO")));
}

TEST_F(Checking, TheBundledWorksAndTheExamplesHaveNoWarning) {
    EXPECT_THAT(run("check content docs/examples/casefile docs/examples/whispers docs/examples/manor"),
                FieldsAre(0, Not(HasSubstr("Warning"))));
}

TEST_F(Checking, APictureThatCannotBeUsedIsToldWhatToDo) {
    const std::string heic = "\0\0\0\x18"s + "ftypheic";
    for (const char* name : {"a.heic", "a.jpg"})
        EXPECT_THAT(run("check " + set_with({{name, heic}})), FieldsAre(1, HasSubstr("HEIC photo")));
    EXPECT_THAT(run("check " + set_with({{"a.jpg", std::string(5 << 20, 'x')}})),
                FieldsAre(1, HasSubstr("Resize it")));
}

TEST_F(Checking, AWorkThatIsTooLargeToExportDoesNotPass) {
    Rng rng(Seed{});
    std::map<std::string, std::string> pictures;
    for (const char* name : {"a.jpg", "b.jpg", "c.jpg", "d.jpg", "e.jpg"}) {
        std::string& bytes = pictures[name] = "\xFF\xD8\xFF";
        for (bytes += '\0'; bytes.size() < 3'900'000;) bytes += static_cast<char>(rng.below(255));
    }
    EXPECT_THAT(run("check " + set_with(pictures)), FieldsAre(1, HasSubstr("It cannot be exported")));
}

}  // namespace
}  // namespace inquest
