#include <set>

#include "share/samples.hpp"
#include "support/temp_folder.hpp"

namespace inquest::share {
namespace {

using content::Library;
using content::Listing;
using testing::ElementsAre;
using testing::Field;
using testing::Key;

std::set<std::string> file_ids(const Work& work) {
    std::set<std::string> ids;
    for (const auto& [path, file] : work.files) ids.insert(file.id);
    return ids;
}

// Each work of a campaign, and then the campaign.
std::vector<std::set<std::string>> contents_of(const Library& library, const Listing& listing) {
    std::vector<std::set<std::string>> contents;
    for (const std::string& id : listing.contents.value_or(std::vector<std::string>{}))
        contents.push_back(file_ids(must(library.find(listing.game, {"case", id}))));
    contents.push_back(file_ids(must(library.find(listing.game, {listing.kind, listing.id}))));
    return contents;
}

TEST(Packs, EveryBundledWorkComesBackWholeAndExportsToTheSameBytes) {
    const Library bundled = Library::bundled(all_games());
    std::set<std::string> kinds;
    for (const Listing& listing : bundled.listings()) {
        SCOPED_TRACE(listing.path);
        kinds.insert(listing.kind);
        const Pack exported = must(pack_work(bundled, listing));
        const std::vector<Pack> kept = packs_in(exported.zip);
        ASSERT_THAT(kept, ElementsAre(Field(&Pack::id, exported.id)));
        const Library opened = open_pack(all_games(), kept[0].zip, kept[0].id);
        const Listing& imported = *must(opened.listing(listing.game, {listing.kind, exported.id}));
        EXPECT_EQ(imported.title, listing.title);
        EXPECT_EQ(imported.cover, listing.cover);
        EXPECT_EQ(contents_of(opened, imported), contents_of(bundled, listing));
        EXPECT_TRUE(must(pack_work(opened, imported)).zip == exported.zip);
    }
    EXPECT_THAT(kinds, ElementsAre("board", "campaign", "card set", "case"));
}

TEST(Packs, HoldOneFolderWithTheFormatAndOnlyTheFilesInUse) {
    const auto packs =
        packs_in(zip_of({{"mine.yaml", card_set("The Café’s Ghost!", R"(, picture: .\Art\ASH.svg)")},
                         {"art/ash.svg", "<svg/>"},
                         {"art/draft.psd", std::string(5 << 20, 'x')}}));
    EXPECT_EQ(packs.at(0).id, "imported/manor/set/the-cafes-ghost");
    const Archive archive = must(unzip(packs[0].zip));
    EXPECT_THAT(archive.files(),
                ElementsAre(Key("the-cafes-ghost/Art/ASH.svg"), Key("the-cafes-ghost/inquest.json"),
                            Key("the-cafes-ghost/set.yaml")));
    EXPECT_EQ(*must(archive.find("the-cafes-ghost/inquest.json")).bytes, "{\"format\": 1}\n");
}

TEST(Packs, PictureWithAControlCharacterInItsNameExportsToAFileThatImports) {
    const TempFolder folder;
    folder.write("a\x7f.svg", "<svg/>");
    Library library(all_games());
    library.add(folder.write("set.yaml", card_set("Trees", R"(, picture: "a\x7f.svg")")));
    const Pack exported = must(pack_work(library, library.listings().at(0)));
    EXPECT_EQ(packs_in(exported.zip).at(0).digest, exported.digest);
}

TEST(Packs, CardSetIsListedWithItsBlurbAndItsFirstRoomForACover) {
    const Library bundled = Library::bundled(all_games());
    const Listing& listing = *must(bundled.listing("manor", {"card set", "country-house"}));
    EXPECT_THAT(listing.blurb.value(), testing::StartsWith("It is 1926"));
    EXPECT_TRUE(bundled.find_file(listing.cover.value()));
}

TEST(Packs, ZipMadeByHandIsTheSameWorkHoweverItWasMade) {
    const auto folder = "content/casefile/starter";
    const std::string plain = packs_in(zip_of(files_in(folder))).at(0).digest;

    Files from_a_mac = files_in(folder, "Desktop/My case/");
    from_a_mac["__MACOSX/Desktop/My case/._case.yaml"] = "\x05\x16\x07";
    from_a_mac["Desktop/My case/.DS_Store"] = from_a_mac["Desktop/My case/Icon\r"] = "";
    from_a_mac["Desktop/My case/.github/check.yml"] = "on: push";
    EXPECT_EQ(packs_in(zip_of(from_a_mac)).at(0).digest, plain);

    Files from_windows{{R"(Case\Thumbs.db)", "x"}};
    for (const auto& [path, bytes] : files_in(folder, "Case/")) {
        std::string shouted = path;
        std::ranges::transform(path, shouted.begin(),
                               [](char letter) { return letter == '/' ? '\\' : std::toupper(letter); });
        from_windows[shouted] = bytes;
    }
    EXPECT_EQ(packs_in(zip_of(from_windows)).at(0).digest, plain);
}

TEST(Packs, LoneYamlFileIsAWork) {
    EXPECT_THAT(packs_in(must(content::read_file("docs/examples/whispers/the-last-tart.yaml"))),
                ElementsAre(Field(&Pack::id, "imported/whispers/case/the-last-tart")));
    std::string utf16 = "\xFF\xFE";
    for (const char letter : card_set("Wide")) utf16 += {letter, '\0'};
    EXPECT_EQ(packs_in(utf16).at(0).title, "Wide");
}

TEST(Packs, EachWorkInAZipIsKeptByItselfAndACampaignWithItsCases) {
    Files files = files_in("tests/games/casefile/content", "story/");
    files["set.yaml"] = card_set("Trees");
    const auto packs = packs_in(zip_of(files));
    ASSERT_THAT(packs, ElementsAre(Field(&Pack::kind, "card set"), Field(&Pack::kind, "campaign")));
    const std::string& id = packs[1].id;
    EXPECT_THAT(open_pack(all_games(), packs[1].zip, id).listings().back().contents.value(),
                ElementsAre(id + "/mill", id + "/weir"));
}

// The file was written by the first release, and is never to be written again.
TEST(Packs, FileOfTheFirstFormatStillImports) {
    const Checked checked = check_file_at(all_games(), "tests/fuzz/seeds/packs/exported.zip");
    EXPECT_THAT(checked.packs, ElementsAre(Field(&Pack::id, "imported/manor/set/the-night-train")));
}

}  // namespace
}  // namespace inquest::share
