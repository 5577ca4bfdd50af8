#include <gmock/gmock.h>
#include <filesystem>

#include "catalogue/games.hpp"
#include "content/library.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "support/refusals.hpp"

namespace inquest {
namespace {

std::vector<std::string> folders_in(const std::filesystem::path& parent) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(parent)) {
        if (entry.is_directory()) names.push_back(entry.path().filename());
    }
    return names;
}

TEST(Catalogue, EachGameHasAFolderOfRulesOfTestsAndOfScreens) {
    std::vector<std::string> ids;
    for (const Game* game : all_games()) ids.push_back(game->info().id);
    for (const char* parent : {"src/games", "tests/games", "web/src/games"})
        EXPECT_THAT(folders_in(parent), testing::UnorderedElementsAreArray(ids)) << parent;
}

TEST(Catalogue, BotsHaveLowerCaseNamesAndTheWeakestIsRandom) {
    for (const Game* game : all_games()) {
        SCOPED_TRACE(game->info().id);
        EXPECT_EQ(game->bots().at(0).name, "random");
        EXPECT_EQ(reason(find_bot(game->bots(), game->info().usual_bot)), "accepted");
        for (const BotInfo& bot : game->bots()) EXPECT_THAT(bot.name, testing::MatchesRegex("[a-z]+"));
    }
}

TEST(Catalogue, EachGameStartsWithNoOptionsAndAnyOfItsNumbersOfSeats) {
    const auto library = content::Library::bundled(all_games());
    for (const Game* game : all_games()) {
        const GameInfo& info = game->info();
        SCOPED_TRACE(info.id);
        ASSERT_LE(info.most_seats, most_seats);
        const std::vector<Work> works = must(library.gather(*game, {}));
        for (const int seats : {info.fewest_seats, info.usual_seats, info.most_seats}) {
            const MatchConfig config{.rules_version = info.rules_version,
                                     .players = std::vector<PlayerConfig>(seats)};
            EXPECT_FALSE(must(game->start(config, works))->waiting().empty());
        }
    }
}

TEST(Catalogue, TheBundledLibraryIsTheSameFromItsIndex) {
    const auto read = content::Library::bundled(all_games());
    const auto index = decode<std::vector<content::IndexedWork>>(encode(read.index()).text, "The index");
    const auto indexed = content::Library::bundled(all_games(), must(index));
    ASSERT_EQ(encode(indexed.listings()).text, encode(read.listings()).text);
    for (std::size_t at = 0; at < read.works().size(); ++at) {
        const Work& work = indexed.works()[at];
        EXPECT_EQ(work.entry, read.works()[at].entry);
        EXPECT_EQ(work.files.size(), read.works()[at].files.size());
        for (const auto& [name, file] : read.works()[at].files) EXPECT_EQ(work.files.at(name).id, file.id);
    }
}

TEST(Catalogue, EachGeneratorMakesAWorkThatPassesItsProof) {
    int generators = 0;
    for (const Game* game : all_games()) {
        for (const Generator& generator : game->authoring().generators) {
            const Work work =
                must(generator.generate({.seed = Seed::from_number(++generators), .difficulty = 1}));
            content::Library library(all_games());
            library.add(content::FileScan{{work.entry}, [&](const auto& /*root*/) { return work.folder(); }});
            EXPECT_EQ(library.listings().at(0).game, game->info().id);
            EXPECT_TRUE(library.listings().at(0).problems.empty()) << generator.name;
        }
    }
    EXPECT_GT(generators, 0);
}

}  // namespace
}  // namespace inquest
