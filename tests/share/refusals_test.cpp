#include "core/crypto.hpp"
#include "share/samples.hpp"

namespace inquest::share {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string complaint(std::string_view bytes, std::chrono::nanoseconds time = longest_check) {
    const Checked checked = check_file(all_games(), bytes, "file", time);
    return checked.packs.empty() ? to_string(checked.problems().at(0)) : "accepted";
}

std::string beside_a_set(Files files) {
    files["set.yaml"] = card_set("Trees");
    return complaint(zip_of(files));
}

// Fields of an entry in a zip's list of files, by their offsets.
enum class Header { flags = 8, method = 10, checksum = 16, size = 24, attributes = 38 };

std::string with_field(Header field, std::string_view bytes) {
    std::string zip = zip_of({{"set.yaml", card_set("Trees") + std::string(100'000, '\n')}});
    return zip.replace(zip.rfind("PK\x01\x02") + static_cast<int>(field), bytes.size(), bytes);
}

std::string noise(std::size_t size) {
    std::vector<unsigned char> bytes(size);
    fill_randomly(bytes);
    return {bytes.begin(), bytes.end()};
}

TEST(BadFiles, WhatIsNoWorkIsToldSo) {
    EXPECT_EQ(complaint(""), "file: The file is empty.");
    EXPECT_THAT(complaint("\x89PNG\r\n\x1A\n"), HasSubstr("neither a zip nor a YAML file"));
    EXPECT_THAT(complaint("\x1F\x8B\x08"), HasSubstr("neither a zip nor a YAML file"));
    EXPECT_THAT(complaint("milk: 2"), HasSubstr("does not say which game"));
    EXPECT_THAT(complaint(zip_of({{"letter.docx", "Dear Ann"}})),
                HasSubstr("holds no card set, board, case or"));
}

TEST(BadFiles, ProblemGivesItsFileAndLineAndStopsTheWholeImport) {
    const std::string broken = card_set("Other", ", colour: plaid");
    EXPECT_THAT(complaint(broken), StartsWith("file:4:"));
    EXPECT_THAT(beside_a_set({{"more/other.yaml", broken}}), StartsWith("file/more/other.yaml:4:"));
    EXPECT_THAT(complaint(card_set("Trees", ", picture: ash.svg")), HasSubstr("Zip the whole folder"));
    EXPECT_THAT(beside_a_set({{"again.yaml", card_set("TREES")}}), HasSubstr("two works called"));
}

TEST(BadFiles, ANewerFormatIsTheOnlyProblem) {
    const Checked checked = check_file(all_games(), "game: manor\nformat: 2\nnovelty: Room #9\n", "file");
    ASSERT_EQ(checked.problems().size(), 1U);
    EXPECT_THAT(to_string(checked.problems()[0]), HasSubstr("file:2:9: This file is in format 2"));
}

TEST(BadFiles, WhatAnEditorSavedWronglyIsToldHowToBeSaved) {
    EXPECT_THAT(complaint(card_set("Caf\xE9")), HasSubstr("file:3:11: Line 3 is not UTF-8."));
    EXPECT_THAT(complaint("{\\rtf1\\ansi game: manor}"), HasSubstr("rich text"));
    EXPECT_THAT(complaint(zip_of({{"word/document.xml", ""}})), HasSubstr("word processor's document"));
    EXPECT_THAT(beside_a_set({{"other.yaml.txt", card_set("Other")}}),
                HasSubstr("file/other.yaml.txt:1:1: This file's name ends in .txt"));
    EXPECT_EQ(beside_a_set({{"set.yaml.bak", "old"}, {"notes.txt", "ideas"}}), "accepted");
}

TEST(BadFiles, FileThatACaseForgetsToNameGetsAWarning) {
    Files files = files_in("tests/games/casefile/content/river/mill");
    files["more.yaml"] = "leads: {}";
    const Checked checked = check_file(all_games(), zip_of(files), "file");
    EXPECT_EQ(checked.packs.size(), 1U);
    EXPECT_THAT(checked.works.listings().at(0).warnings,
                testing::Contains(testing::Field(&Problem::file, "file/more.yaml")));
}

TEST(BadFiles, NameInAnOldEncodingIsBlamedOnTheZip) {
    // In a Western European zip, 9B is ø and 82 is é. Only the second is the same in America.
    const auto with_byte = [](const std::string& name, char byte) {
        std::string zip =
            zip_of({{"set.yaml", card_set("A", ", picture: " + name)}, {"k@kken.svg", "<svg/>"}});
        for (auto at = zip.find("k@kken"); at != std::string::npos; at = zip.find("k@kken")) {
            zip[at + 1] = byte;
            // A newer libzip marks every name as UTF-8, which an old program would not have done.
            const bool is_local_header = zip.compare(at - 30, 4, "PK\3\4") == 0;
            zip[at - (is_local_header ? 23 : 37)] &= ~0x08;
        }
        return complaint(zip);
    };
    EXPECT_THAT(with_byte("køkken.svg", '\x9B'),
                HasSubstr(R"(old encoding instead of UTF-8, and it reads here as "k¢kken.svg")"));
    EXPECT_EQ(with_byte("kékken.svg", '\x82'), "accepted");
    EXPECT_THAT(with_byte("hall.svg", '\x9B'), HasSubstr("Zip the whole folder"));
}

TEST(BadFiles, HiddenFoldersDoNotCountAgainstTheLimits) {
    Files files{{".git/objects/pack/all.pack", std::string(largest_unpacked, '\0')}};
    while (files.size() <= most_entries) files[fmt::format(".git/objects/{}", files.size())];
    EXPECT_EQ(beside_a_set(files), "accepted");
    EXPECT_EQ(
        complaint(zip_of({{"set.yaml", card_set("A", ", picture: .art/a.svg")}, {".art/a.svg", "<svg/>"}})),
        "accepted");
}

TEST(BadFiles, UnfairCaseIsRefused) {
    Files files = files_in("tests/games/casefile/content/river/mill");
    ASSERT_EQ(complaint(zip_of(files)), "accepted");
    std::string& text = files.at("case.yaml");
    const std::size_t mark = text.find("pass mark:");
    text.replace(mark, text.find('\n', mark) - mark, "pass mark: 9");
    EXPECT_THAT(complaint(zip_of(files)), HasSubstr("the pass mark is 9"));
}

TEST(BadFiles, NewerFormatAsksForAnUpgrade) {
    EXPECT_EQ(beside_a_set({{"inquest.json", R"({"format": 1, "extra": true})"}}), "accepted");
    EXPECT_THAT(beside_a_set({{"top/inquest.json", R"({"format": 2, "extra": true})"}}),
                HasSubstr("newer Inquest, in format 2"));
    for (const char* manifest : {"", "[]", R"({"format": "new"})", "{"})
        EXPECT_THAT(beside_a_set({{"inquest.json", manifest}}), HasSubstr("is damaged")) << manifest;
}

TEST(BadFiles, DamagedZipIsRefused) {
    const std::string zip = zip_of({{"set.yaml", card_set("Trees")}});
    for (std::size_t size = 4; size < zip.size(); ++size)
        ASSERT_THAT(complaint(zip.substr(0, size)), HasSubstr("damaged")) << size;
    EXPECT_THAT(complaint(with_field(Header::checksum, "????")), HasSubstr("damaged"));
    std::string many_ends = zip;
    for (int count = 0; count < 9; ++count) many_ends += zip.substr(zip.rfind("PK\x05\x06"));
    EXPECT_THAT(complaint(many_ends), HasSubstr("damaged"));
    EXPECT_THAT(complaint(with_field(Header::flags, "\x01")), HasSubstr("has a password"));
    EXPECT_THAT(complaint(with_field(Header::method, "\x0E")), HasSubstr("compressed in an unusual way"));
    EXPECT_THAT(beside_a_set({{"./set.yaml", "other"}}), HasSubstr("in the zip twice"));
}

TEST(BadFiles, NothingReachesOutsideItsFolder) {
    for (const char* path : {"../x.svg", "a/../../x.svg", R"(..\x.svg)", "/tmp/x.svg", R"(C:\x.svg)"})
        EXPECT_THAT(beside_a_set({{path, "<svg/>"}}), HasSubstr("leads outside the zip")) << path;
    EXPECT_THAT(beside_a_set({{"two\nlines.svg", ""}}), HasSubstr("control character"));
    EXPECT_THAT(complaint(with_field(Header::attributes, "..\xFF\xA1")), HasSubstr("is a link"));
    const std::string real = std::filesystem::absolute("web/public/icon.svg");
    for (const std::string& path : {std::string("../x.svg"), real}) {
        EXPECT_THAT(
            complaint(zip_of({{"x.svg", "<svg/>"}, {"a/set.yaml", card_set("A", ", picture: " + path)}})),
            HasSubstr("Keep it inside"));
    }
    EXPECT_THAT(complaint(card_set("A", ", picture: web/public/icon.svg")), HasSubstr("cannot be read"));
}

TEST(BadFiles, SizesPastTheLimitsAreRefused) {
    EXPECT_THAT(complaint(std::string(largest_upload + 1, ' ')), HasSubstr("larger than 16 MB"));
    EXPECT_THAT(beside_a_set({{"zeros", std::string(largest_unpacked, '\0')}}),
                HasSubstr("unpacks to more than 32 MB"));
    EXPECT_THAT(complaint(with_field(Header::size, "\xFE\xFF\xFF\xFF")),
                HasSubstr("unpacks to more than 32 MB"));
    EXPECT_THAT(complaint(with_field(Header::size, {"\x09\0\0\0", 4})), HasSubstr("damaged"));
    EXPECT_THAT(beside_a_set({{"a.md", std::string(most_text, ' ')}}),
                HasSubstr("4 MB of YAML and Markdown"));
    EXPECT_THAT(beside_a_set({{std::string(longest_path + 1, 'a'), ""}}), HasSubstr("longer than 400 bytes"));
    const std::string picture = "<svg/>" + std::string(content::largest_file, ' ');
    EXPECT_THAT(complaint(zip_of({{"set.yaml", card_set("A", ", picture: a.svg")}, {"a.svg", picture}})),
                HasSubstr("larger than 4 MB"));
}

TEST(BadFiles, CountsPastTheLimitsAreRefused) {
    const auto many = [](std::size_t count, const char* extension) {
        Files files;
        while (files.size() < count) files[fmt::format("{}.{}", files.size(), extension)];
        return files;
    };
    EXPECT_EQ(beside_a_set(many(most_entries - 1, "txt")), "accepted");
    EXPECT_THAT(beside_a_set(many(most_entries, "txt")), HasSubstr("2001 files, and the limit is 2000"));
    EXPECT_THAT(beside_a_set(many(most_yaml_files, "yaml")), HasSubstr("257 YAML files"));
}

TEST(BadFiles, OnePictureCannotBeMultipliedByManyWorks) {
    Files files{{"a.png", "\x89PNG" + std::string(content::largest_file - 4, '\0')}};
    for (int set = 0; set < 9; ++set)
        files[fmt::format("{}.yaml", set)] = card_set(std::to_string(set), ", picture: a.png");
    EXPECT_THAT(complaint(zip_of(files)), HasSubstr("Its works come to more than 32 MB"));
}

TEST(BadFiles, CheckThatOutlastsItsTimeIsGivenUp) {
    EXPECT_THAT(complaint(zip_of(files_in("content/casefile")), std::chrono::milliseconds(1)),
                HasSubstr("seconds to check"));
}

TEST(BadFiles, WorkThatCouldNotBeImportedIsNotExported) {
    Work work{"set.yaml", {{"set.yaml", make_file("set.yaml", card_set("Trees"))}}};
    work.files["big.png"] = make_file("big.png", noise(largest_upload));
    content::Library library(all_games());
    library.add({.game = "manor", .kind = "card set", .id = "trees"}, work);
    EXPECT_EQ(reason(pack_work(library, library.listings()[0])),
              "As one file it is larger than 16 MB. Make its pictures smaller.");
}

}  // namespace
}  // namespace inquest::share
