#include "share/import_store.hpp"

#include <future>

#include "share/samples.hpp"
#include "store/copying.hpp"
#include "store/places.hpp"
#include "store/sqlite.hpp"

namespace inquest::share {
namespace {

using content::LibraryLoader;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::SizeIs;

constexpr auto trees = "imported/manor/set/trees";

Games just_manor() {
    static const std::array games{must(find_game(all_games(), "manor"))};
    return games;
}

Refusable<std::string> scene_of(const content::Library& library, const std::string& id) {
    const Json options{fmt::format(R"({{"card_set":"{}"}})", id)};
    const Game& manor = *just_manor()[0];
    return library.gather(manor, options)
        .and_then([&](const auto& works) { return manor.scene(options, works); })
        .map([](const Json& scene) { return scene.text; });
}

// What one server has of a database.
struct Node {
    explicit Node(const std::string& place) : imports(just_manor(), place) { loader.follow(imports); }

    Change import(const std::string& file, Replacing replacing = Replacing::forbidden) {
        return must(imports.add(packs_in(file), replacing)).back().change;
    }
    Refusable<std::string> scene(const std::string& id) { return scene_of(*loader.current(), id); }

    ImportStore imports;
    LibraryLoader loader{just_manor(), {}};
};

class Collections : public store::OnEachDatabase {};
INSTANTIATE_ON_EACH_DATABASE(Collections);

TEST_P(Collections, ImportInAnyScriptKeepsItsIdAndCanBeRemoved) {
    Node node(place);
    for (const auto& [title, slug] :
         {std::pair("밤 기차", "밤-기차"), {"ガラスの夜", "ガラスの夜"}, {"Ночной Поезд", "ночнои-поезд"}}) {
        ASSERT_EQ(node.import(card_set(title)), Change::added);
        EXPECT_EQ(reason(node.imports.remove(fmt::format("imported/manor/set/{}", slug))), "accepted");
    }
}

TEST_P(Collections, EveryNodeSeesAnImportItsReplacementAndItsRemovalAtOnce) {
    Node one(place);
    Node other(place);
    EXPECT_FALSE(other.scene(trees));
    EXPECT_EQ(one.import(card_set("Trees")), Change::added);
    EXPECT_THAT(must(other.scene(trees)), HasSubstr(R"("Ash")"));
    EXPECT_EQ(other.import(card_set("Trees")), Change::unchanged);

    EXPECT_EQ(one.import(card_set("Trees", "en")), Change::differs);
    EXPECT_THAT(must(other.scene(trees)), HasSubstr(R"("Ash")"));
    EXPECT_EQ(one.import(card_set("Trees", "en"), Replacing::allowed), Change::replaced);
    EXPECT_THAT(must(other.scene(trees)), HasSubstr(R"("Ashen")"));
    EXPECT_THAT(must(Node(place).scene(trees)), HasSubstr(R"("Ashen")"));

    must(one.imports.remove(trees));
    EXPECT_THAT(reason(other.scene(trees)), HasSubstr("There is no card set called"));
    EXPECT_THAT(reason(one.imports.remove(trees)), HasSubstr("There is no import called"));
    EXPECT_THAT(reason(one.imports.remove({"a\0b", 3})), HasSubstr("There is no import called"));
}

TEST_P(Collections, SimilarTitlesAreKeptApartAndAReplacementNamesWhatItReplaces) {
    Node node(place);
    const auto import = [&](const std::string& file) {
        return must(node.imports.add(packs_in(file), Replacing::allowed)).back();
    };
    EXPECT_EQ(import(zip_of({{"a.yaml", card_set("Hut 1.1")}, {"b.yaml", card_set("Hut 11", "en")}})).id,
              "imported/manor/set/hut-11-2");
    EXPECT_EQ(import(card_set("Hut 1-1", "es")).id, "imported/manor/set/hut-1-1-3");
    EXPECT_THAT(must(node.scene("imported/manor/set/hut-11")), HasSubstr(R"("Ash")"));
    EXPECT_THAT(must(node.scene("imported/manor/set/hut-1-1-3")), HasSubstr(R"("Ashes")"));

    must(node.imports.remove("imported/manor/set/hut-11"));
    EXPECT_EQ(import(card_set("Hut 11", "en")).change, Change::unchanged);
    const Imported again = import(card_set("HUT 11", "y"));
    EXPECT_EQ(again.change, Change::replaced);
    EXPECT_EQ(again.replaces, "Hut 11");
    EXPECT_THAT(must(node.scene("imported/manor/set/hut-11-2")), HasSubstr(R"("Ashy")"));
}

TEST_P(Collections, FileIsStoredWhollyOrNotAtAll) {
    Node node(place);
    node.import(card_set("Trees"));
    EXPECT_EQ(node.import(zip_of({{"a.yaml", card_set("New")}, {"b.yaml", card_set("Trees", "en")}})),
              Change::differs);
    EXPECT_THAT(must(node.imports.index()), SizeIs(1));
}

TEST_P(Collections, KeepToTheirLimitsAndStillTakeAReplacementWhenFull) {
    ImportStore imports(just_manor(), place);
    EXPECT_THAT(
        reason(imports.add({{.id = "a", .unpacked_size = most_import_bytes}, {.id = "b", .unpacked_size = 1}},
                           Replacing::allowed)),
        HasSubstr("256 MB of imports at most"));
    std::vector<Pack> packs;
    while (packs.size() < most_imports) packs.push_back({.id = std::to_string(packs.size())});
    must(imports.add(packs, Replacing::forbidden));
    EXPECT_THAT(reason(imports.add({{.id = "more"}}, Replacing::allowed)), HasSubstr("100 imports at most"));
    EXPECT_THAT(must(imports.add({{.id = "7", .digest = "new"}}, Replacing::allowed)),
                ElementsAre(Field(&Imported::change, Change::replaced)));
    EXPECT_THAT(must(imports.index()), SizeIs(most_imports));
}

TEST_P(Collections, BackupRestoresImportsAndNoHostKey) {
    Node node(place);
    node.import(card_set("Trees"));
    const std::string key = node.imports.make_host_key();
    store::back_up(place, folder.path() / "backup.db");
    must(node.imports.remove(trees));
    EXPECT_TRUE(Node(place).imports.is_host_key(key));
    EXPECT_FALSE(node.imports.is_host_key(digest(key)));
    EXPECT_EQ(node.imports.revoke_host_keys(), 1);

    store::restore(folder.path() / "backup.db", place);
    EXPECT_THAT(must(node.scene(trees)), HasSubstr(R"("Ash")"));
    EXPECT_FALSE(node.imports.is_host_key(key));
}

TEST(Imports, NeverShadowABundledWork) {
    const TempFolder folder;
    Node node(folder.path());
    const std::string original = must(node.scene("country-house"));
    const std::string title =
        must(node.loader.latest()->listing("manor", {"card set", "country-house"}))->title;
    node.import(zip_of({{"country-house/set.yaml", card_set(title)}}));
    EXPECT_EQ(must(node.scene("country-house")), original);
    EXPECT_EQ(node.loader.latest()->listings().back().title, title + " (imported)");
}

TEST(Imports, OneThatCannotBeReadIsListedSoThatItCanBeRemoved) {
    const TempFolder folder;
    Node node(folder.path());
    must(node.imports.add({{.id = trees, .zip = zip_of({{"inquest.json", "format: 2"}})}},
                          Replacing::allowed));
    const content::Listing listing = node.loader.current()->listings().back();
    EXPECT_EQ(listing.id, trees);
    EXPECT_THAT(listing.problems.at(0).cause, HasSubstr("newer Inquest"));
}

TEST(Imports, CanBeAddedToADatabaseOfAnOlderSchema) {
    const TempFolder folder;
    store::Sqlite(folder.path() / store::database_file)
        .run_script(must(content::read_file("tests/service/corpus/manor-quick-finished.sql")));
    EXPECT_EQ(Node(folder.path()).import(card_set("Trees")), Change::added);
    EXPECT_THAT(
        store::Store(folder.path()).idle_rooms({std::numeric_limits<std::int64_t>::max(), true}, "", 9),
        SizeIs(1));
}

struct SlowSource final : content::ImportSource {
    Refusable<Index> index() override {
        if (away) return refuse("It is away.");
        return Index{{trees, "1"}};
    }
    Refusable<content::Library> open(const std::string& id) override {
        begun.set_value();
        may_end.get_future().wait();
        return open_pack(just_manor(), packs_in(card_set("Trees")).at(0).zip, id);
    }

    std::promise<void> begun;
    std::promise<void> may_end;
    bool away = false;
};

TEST(Imports, NobodyWaitsWhileOneIsReadAndItOutlastsItsDatabase) {
    SlowSource source;
    LibraryLoader loader(just_manor(), {});
    loader.follow(source);
    auto importing = std::async(std::launch::async, [&] { return loader.complete(); });
    source.begun.get_future().wait();
    EXPECT_TRUE(scene_of(*loader.current(), "country-house"));
    EXPECT_FALSE(scene_of(*loader.current(), trees));
    source.may_end.set_value();
    EXPECT_TRUE(scene_of(*importing.get(), trees));
    source.away = true;
    EXPECT_TRUE(scene_of(*loader.current(), trees));
}

}  // namespace
}  // namespace inquest::share
