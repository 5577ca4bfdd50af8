#include "studio/drafts.hpp"

#include <gmock/gmock.h>

#include "store/copying.hpp"
#include "store/store.hpp"
#include "support/postgres.hpp"
#include "support/refusals.hpp"

namespace inquest::studio {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::int64_t day = std::int64_t{24} * 60 * 60;

class Drafts : public testing::Test {
protected:
    static std::optional<int> save_to(store::Database& to, int base, const std::string& text,
                                      const std::string& change, std::int64_t now) {
        return must(save_draft(to, {"ab", base, {.change = change}, {{"case.yaml", text}}}, now));
    }
    std::optional<int> save(int base, const std::string& text, const std::string& change = "Lead 1",
                            std::int64_t now = 0) {
        return save_to(*database, base, text, change, now);
    }
    std::string text_of(const std::string& draft, std::optional<int> version = {}) {
        return *must(must(open_draft(*database, draft, version)).files.find("case.yaml")).bytes;
    }
    std::vector<int> versions() {
        std::vector<int> numbers;
        for (const Version& each : history_of(*database, "ab")) numbers.push_back(each.version);
        return numbers;
    }
    std::size_t stored_files() { return database->run("SELECT id FROM draft_files").size(); }

    TempFolder folder;
    std::unique_ptr<store::Database> database = store::open_database(folder.path());
};

TEST_F(Drafts, AnEditOfAnOlderVersionIsNotSaved) {
    EXPECT_EQ(save(0, "first"), 1);
    EXPECT_EQ(save(1, "second"), 2);
    EXPECT_EQ(save(1, "from another tab"), std::nullopt);
    EXPECT_EQ(text_of("ab"), "second");
    EXPECT_EQ(text_of("ab", 1), "first");
}

TEST_F(Drafts, ASpellOfTypingInOnePlaceIsOneVersion) {
    for (int base = 0; base < 5; ++base) save(base, std::string(base + 1, 'x'));
    save(5, "elsewhere", "Lead 2");
    save(6, "later", "Lead 2", 600);
    EXPECT_THAT(versions(), ElementsAre(7, 6, 5, 1));
    EXPECT_EQ(stored_files(), 4);
}

TEST_F(Drafts, OlderDaysKeepTheirLastVersions) {
    for (int base = 0; base < 120; ++base)
        save(base, std::to_string(base), std::to_string(base), std::min(base / 5, 2) * day);
    const std::vector<int> kept = versions();
    EXPECT_THAT(std::span(kept).subspan(99), ElementsAre(21, 10, 5, 1));
    EXPECT_EQ(text_of("ab", 5), "4");
}

TEST_F(Drafts, AFileOutsideTheDraftOrOfAnotherKindIsRefused) {
    for (const char* path : {"../case.yaml", "/case.yaml", "run.sh", "a\nb.yaml", ""})
        EXPECT_FALSE(save_draft(*database, {"ab", 0, {}, {{path, "x"}}}, 0)) << path;
    EXPECT_THAT(reason(save_draft(*database, {"a b"}, 0)), HasSubstr("hexadecimal"));
    EXPECT_EQ(stored_files(), 0);
}

TEST_F(Drafts, DeletingLeavesNothing) {
    save(0, "first");
    delete_draft(*database, "ab");
    EXPECT_THAT(reason(open_draft(*database, "ab")), HasSubstr("no such draft"));
    EXPECT_EQ(stored_files(), 0);
}

TEST_F(Drafts, ABackupThatTookAnotherCourseIsRestoredBesideTheDraftOnce) {
    const TempPostgres postgres;
    const auto elsewhere = store::open_database(postgres.url());
    save_to(*elsewhere, 0, "first", "", 0);
    save_to(*elsewhere, 1, "there", "", 0);
    save(0, "first");
    save(1, "here", "Lead 1", 5);
    store::back_up(postgres.url(), folder.path() / "backup");
    for (int time = 0; time < 2; ++time) store::restore(folder.path() / "backup", folder.path());
    const std::vector<Version> drafts = list_drafts(*database);
    ASSERT_EQ(drafts.size(), 2);
    EXPECT_EQ(text_of(drafts[0].draft), "here");
    EXPECT_EQ(text_of(drafts[1].draft), "there");
    EXPECT_EQ(text_of(drafts[1].draft, 1), "first");
}

}  // namespace
}  // namespace inquest::studio
