// tests/service/corpus holds databases as real servers left them, each with what its first seat saw.
// Add to it when a stored format changes; never regenerate it.

#include <boost/json/serialize.hpp>
#include <regex>

#include "catalogue/games.hpp"
#include "content/disk.hpp"
#include "service/client.hpp"
#include "share/import_store.hpp"
#include "store/sqlite.hpp"

namespace inquest::service {
namespace {

using boost::json::value;

struct Expected {
    std::string room;
    std::string device;
    Json view;
    std::optional<Json> events;
    int notes = 0;
    int chat_lines = 0;
    std::optional<int> team_notes;
    // Of the room's campaign.
    std::optional<int> chapters;
};
INQUEST_DESCRIBE(Expected, (room, device, view, events, notes, chat_lines, team_notes, chapters))

// A later version may add members, but must keep all that were there.
bool keeps(const value& now, const value& then) {
    if (now.is_array() && then.is_array())
        return std::ranges::equal(now.get_array(), then.get_array(), keeps);
    if (!now.is_object() || !then.is_object()) return now == then;
    return std::ranges::all_of(then.get_object(), [&](const auto& member) {
        const value* kept = now.get_object().if_contains(member.key());
        return kept != nullptr && keeps(*kept, member.value());
    });
}

bool keeps_json(const Json& now, const Json& then) {
    return keeps(must(decoding::parse(now.text)), must(decoding::parse(then.text)));
}

TEST(Corpus, EveryStoredTableOpensAsItWasLeft) {
    int opened = 0;
    for (std::filesystem::path path : content::find_files("tests/service/corpus")) {
        if (path.extension() != ".sql") continue;
        SCOPED_TRACE(path);
        const TempFolder data;
        store::Sqlite(data.path() / "inquest.db").run_script(must(content::read_file(path)));
        const auto expected =
            must(decode<Expected>(must(content::read_file(path.replace_extension(".json"))), "corpus"));
        Node node(all_games(), data.path(), "");
        const auto client = Client::enter(node, expected.room, expected.device);
        ASSERT_EQ(client->room.fault, std::nullopt);
        EXPECT_TRUE(keeps_json(client->views.at(0).view, expected.view)) << client->views.at(0).view.text;
        EXPECT_TRUE(!expected.events || keeps_json(client->views.at(0).events, *expected.events));
        EXPECT_EQ(std::ssize(client->notes), expected.notes);
        EXPECT_EQ(std::ssize(client->chat), expected.chat_lines);
        EXPECT_EQ(std::ssize(client->team_notes), expected.team_notes.value_or(0));
        const auto& campaigns = client->room.campaigns;
        EXPECT_EQ(campaigns.empty() ? 0 : std::ssize(campaigns.front().chapters),
                  expected.chapters.value_or(0));
        ++opened;
    }
    EXPECT_GE(opened, 5);
}

// Release 1.0.0 imported this case from Windows-1252 and unmarked UTF-16, with slips that are now refused.
TEST(Corpus, AnOldImportStillReadsAsItDidAtANewTableAndAfterARestart) {
    const TempFolder data;
    const std::string corpus = "tests/service/corpus/casefile-imported-in-old-encodings";
    store::Sqlite(data.path() / "inquest.db").run_script(must(content::read_file(corpus + ".sql")));
    const auto then = must(decode<Expected>(must(content::read_file(corpus + ".json")), "corpus"));
    ASSERT_THAT(then.events.value().text, testing::HasSubstr("• a café bill • a key"));
    std::string code;
    for (int start = 0; start < 2; ++start) {
        share::ImportStore imports(all_games(), data.path());
        Node node(all_games(), data.path(), "");
        node.runtime.loader.follow(imports);
        if (code.empty())
            code = node.found({.key = Client::key_of("ann"),
                               .host = {"Ann", "fox"},
                               .game = "casefile",
                               .options = Json{R"({"case_id":"imported/casefile/case/the-cafe"})"},
                               .start = true});
        const auto client = Client::enter(node, code, "ann");
        ASSERT_EQ(client->room.fault, std::nullopt);
        EXPECT_TRUE(keeps_json(client->views.at(0).events, *then.events)) << client->views.at(0).events.text;
    }
}

// A move is stored under its struct's name, so renaming one must fail here.
TEST(Corpus, HoldsEveryKindOfMove) {
    std::set<store::Database::Row> held;
    for (const std::filesystem::path& path : content::find_files("tests/service/corpus")) {
        if (path.extension() != ".sql") continue;
        store::Sqlite database(":memory:");
        database.run_script(must(content::read_file(path)));
        const auto moves = database.run(
            "SELECT document ->> 'game', step ->> '$.action.type' FROM steps JOIN tables ON id = table_id");
        held.insert(moves.begin(), moves.end());
    }
    const std::regex tag(R"re(type: "(\w+)")re");
    for (const Game* game : all_games()) {
        const std::string types = game->typescript();
        const std::size_t start = types.find("export type Action =");
        const std::string actions = types.substr(start, types.find("\n\n", start) - start);
        const std::vector<std::string> kinds(
            std::sregex_token_iterator(actions.begin(), actions.end(), tag, 1), {});
        EXPECT_FALSE(kinds.empty()) << game->info().id;
        for (const std::string& kind : kinds)
            EXPECT_TRUE(held.contains({game->info().id, kind})) << game->info().id << ' ' << kind;
    }
}

}  // namespace
}  // namespace inquest::service
