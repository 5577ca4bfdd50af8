#include "store/imports.hpp"

#include <future>

#include "store/copying.hpp"
#include "store/places.hpp"

namespace inquest::store {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

// No two stretches of it are alike, so parts out of order would show.
std::string counting_from(int number, std::size_t size) {
    std::string bytes;
    while (bytes.size() < size) bytes += std::to_string(number++) + '\0';
    return bytes;
}

void put(const std::string& place, const std::vector<ImportRow>& rows) {
    Imports(place).put([&](const auto& /*stored*/) { return rows; });
}

std::size_t bytes_stored(Database& database) {
    return std::stoul(database
                          .run("SELECT coalesce(sum(length(bytes)), 0) FROM "
                               "(SELECT bytes FROM files UNION ALL SELECT bytes FROM imports) AS stored")
                          .at(0)
                          .at(0));
}

class LargeImports : public testing::Test {
protected:
    void start_importing() {
        importing = std::async(std::launch::async,
                               [this] { put(place, {{"a", "1", 1, "small"}, {"b", "1", 1, large}}); });
    }

    // Takes the lock that a move needs, at a moment when some of the import is written and some is not.
    bool lock_midway() {
        while (importing.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
            database->run("BEGIN IMMEDIATE");
            const std::size_t stored = bytes_stored(*database);
            if (stored > 1000 && stored < large.size()) return true;
            database->roll_back();
        }
        return false;
    }

    TempFolder folder;
    std::string place = folder.path() / "data";
    std::unique_ptr<Database> database = open_database(place);
    std::string large = counting_from(0, 16 << 20);
    std::future<void> importing;
};

TEST_F(LargeImports, LetMovesInBetweenAndAppearOnlyWhenWhole) {
    Imports reader(place);
    start_importing();
    ASSERT_TRUE(lock_midway());
    EXPECT_THAT(reader.list(), IsEmpty());
    database->roll_back();
    // Neither of these may take its parts for litter.
    const Imports newcomer(place);
    back_up(place, folder.path() / "backup.db");
    importing.get();
    EXPECT_THAT(reader.list(), SizeIs(2));
    EXPECT_TRUE(reader.find("b").value().bytes == large);
}

TEST_F(LargeImports, OneThatFailsLeavesNothingAndKeepsWhatItWouldReplace) {
    put(place, {{"b", "old", 1, "earlier"}});
    const std::size_t before = bytes_stored(*database);
    database->run_script(
        "CREATE TRIGGER fault BEFORE UPDATE ON imports BEGIN SELECT raise(ABORT, 'no'); END");
    start_importing();
    EXPECT_THROW(importing.get(), DatabaseError);
    EXPECT_EQ(bytes_stored(*database), before);
    EXPECT_EQ(Imports(place).find("b").value().bytes, "earlier");
}

TEST_F(LargeImports, WhatAKilledOneLeavesIsNotRestoredAndIsClearedAtTheNextStart) {
    database->run("INSERT INTO rooms VALUES ('A', 1, 'room', 0)");
    // A copy from midway holds what a kill at that moment would leave.
    const std::string killed = make_data_folder(folder.path() / "killed");
    const auto copier = open_database(place);
    start_importing();
    ASSERT_TRUE(lock_midway());
    copier->run("VACUUM INTO ?1", {killed + "/" + database_file});
    database->roll_back();
    restore(killed, folder.path() / "restored");
    EXPECT_EQ(bytes_stored(*open_database(folder.path() / "restored")), 0U);
    EXPECT_THAT(Imports(killed).list(), IsEmpty());
    EXPECT_EQ(bytes_stored(*open_database(killed)), 0U);
}

class StoredImports : public OnEachDatabase {};
INSTANTIATE_ON_EACH_DATABASE(StoredImports);

TEST_P(StoredImports, AreRestoredReplacedAndRemovedWithNothingLeftOver) {
    const std::string source = folder.path() / "source";
    const std::string one = counting_from(1, 300'000);
    const std::string other = counting_from(2, 300'000);
    put(source, {{"parts", "1", 1, one, 2}});
    // As release 1.0.0 stored every import.
    open_database(source)->run("INSERT INTO imports (id, digest, size, bytes) VALUES ('whole', '1', 1, ?1)",
                               {Bytes{other}});
    EXPECT_TRUE(Imports(source).find("whole").value().bytes == other);
    restore(source, place);
    Imports imports(place);
    EXPECT_TRUE(imports.find("parts").value().bytes == one && imports.find("whole").value().bytes == other);
    EXPECT_EQ(imports.find("parts").value().syntax, 2);
    EXPECT_EQ(imports.find("whole").value().syntax, 1);
    put(place, {{"parts", "2", 1, other}});
    restore(source, place);
    EXPECT_TRUE(imports.find("parts").value().bytes == other);
    EXPECT_TRUE(imports.remove("parts") && imports.remove("whole"));
    EXPECT_EQ(bytes_stored(*open_database(place)), 0U);
}

}  // namespace
}  // namespace inquest::store
