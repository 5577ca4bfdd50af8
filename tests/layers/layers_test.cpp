// Holds the sources to the layers in docs/developers/architecture.md.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <algorithm>
#include <set>

#include "layers/sources.hpp"

namespace inquest::layers {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Each is the start of a path. A * stands for the name of one game.
using Places = std::vector<std::string>;
using Faults = std::vector<std::string>;

struct Layer {
    std::string folder;
    // Besides itself. Here a * is the game whose file it is.
    Places may_use;
};

const std::vector<Layer> program{
    {"core/", {}},
    {"content/", {"core/"}},
    {"reason/deals/", {"core/"}},
    {"reason/advice/", {"reason/deals/"}},
    {"reason/logic/", {"core/", "content/"}},
    {"games/*/", {"core/", "content/", "reason/"}},
    {"catalogue/", {"core/", "games/"}},
    {"solver/", {"core/", "content/", "reason/", "games/manor/content/", "games/manor/coach/daily.hpp"}},
    {"store/", {"core/"}},
    {"share/", {"core/", "content/", "store/"}},
    {"studio/", {"core/", "content/", "store/", "share/"}},
    {"room/", {"core/", "content/library.hpp", "content/names.hpp", "store/rows.hpp"}},
    {"service/",
     {"core/", "content/", "solver/", "room/", "share/", "studio/", "store/store.hpp", "store/rows.hpp"}},
    {"server/", {"core/", "content/", "room/", "store/", "service/"}},
    {"browser/", {"core/", "content/", "catalogue/", "store/", "service/"}},
    {"cli/",
     {"core/", "content/", "catalogue/", "solver/", "store/", "share/", "room/", "service/", "server/"}},
};

const std::vector<Layer> client{
    {"generated/", {}},
    {"transport/", {}},
    {"kit/", {"generated/protocol", "transport/index"}},
    {"games/*/", {"generated/protocol", "generated/*", "kit/"}},
    {"games/index", {"kit/", "games/"}},
    {"assistant/", {"generated/assistant", "transport/call", "kit/"}},
    {"studio/",
     {"generated/protocol", "generated/studio", "generated/outlines", "transport/index", "transport/call",
      "kit/", "games/index"}},
    {"shell/",
     {"generated/protocol", "transport/index", "transport/transport", "transport/call", "kit/", "games/index",
      "assistant/index", "studio/index"}},
    {"main.tsx", {"kit/", "shell/"}},
    {"oneFile.tsx", {"kit/", "shell/"}},
};

// The only places that may include each library.
const std::map<std::string, Places> homes{
    {"<boost/beast", {"server/", "service/api/http.hpp"}},
    {"<boost/asio", {"server/"}},
    {"<spdlog/", {"service/", "server/", "cli/"}},
    {"<sqlite3.h>", {"store/"}},
    {"<libpq", {"store/"}},
    {"<CLI/", {"cli/"}},
    {"<yaml-cpp/", {"content/"}},
    {"<zip.h>", {"share/"}},
    {"<cadical", {"reason/logic/"}},
};

// Rules and reasoning must not reach these, even through other headers. A game's game.cpp joins it to the
// codec.
const Places impure{"<boost/json", "<cstdio>", "<ctime>",    "<fstream>",    "<iostream>",     "<spdlog/",
                    "<sys/",       "<thread>", "<unistd.h>", "content/disk", "content/library"};

bool lies_in(const std::string& path, const Places& places) {
    return std::ranges::any_of(places, [&](const std::string& place) { return path.starts_with(place); });
}

std::string game_of(const std::string& file) {
    const std::string games = "games/";
    return file.starts_with(games) ? file.substr(games.size(), file.find('/', games.size()) - games.size())
                                   : "";
}

std::string for_game(std::string place, const std::string& game) {
    if (const auto star = place.find('*'); star != std::string::npos) place.replace(star, 1, game);
    return place;
}

Faults crossings(const Sources& sources, const std::vector<Layer>& layers) {
    Faults faults;
    for (const auto& [file, names] : sources) {
        const std::string game = game_of(file);
        const auto layer = std::ranges::find_if(
            layers, [&](const Layer& one) { return file.starts_with(for_game(one.folder, game)); });
        if (layer == layers.end()) {
            faults.push_back(file + " is in no layer");
            continue;
        }
        Places allowed{"<", for_game(layer->folder, game)};
        for (const std::string& place : layer->may_use) allowed.push_back(for_game(place, game));
        for (const std::string& name : names) {
            // An import of a folder is of its index.
            if (!lies_in(name + "/index", allowed)) faults.push_back(fmt::format("{} uses {}", file, name));
        }
    }
    return faults;
}

Faults strays(const Sources& sources) {
    Faults faults;
    for (const auto& [file, names] : sources) {
        for (const auto& [library, places] : homes) {
            for (const std::string& name : names) {
                if (name.starts_with(library) && !lies_in(file, places))
                    faults.push_back(fmt::format("{} uses {}", file, name));
            }
        }
    }
    return faults;
}

void reach(const Sources& sources, const std::string& file, std::set<std::string>& reached) {
    if (!reached.insert(file).second || !sources.contains(file)) return;
    for (const std::string& name : sources.at(file)) reach(sources, name, reached);
}

Faults impurities(const Sources& sources) {
    Faults faults;
    for (const auto& [file, names] : sources) {
        if (!lies_in(file, {"games/", "reason/"})) continue;
        std::set<std::string> reached;
        if (file == for_game("games/*/game.cpp", game_of(file))) reached.insert("core/game_of.hpp");
        reach(sources, file, reached);
        for (const std::string& name : reached) {
            if (lies_in(name, impure)) faults.push_back(fmt::format("{} reaches {}", file, name));
        }
    }
    return faults;
}

// Adds to a file that must be there, so that these tests also show that the tree was read.
Sources planted(Sources sources, const std::string& file, const std::string& name) {
    sources.at(file).push_back(name);
    return sources;
}

TEST(Layers, TheProgramIncludesOneWay) {
    const Sources sources = read_includes("src");
    EXPECT_THAT(sources.at("games/foxtrail/game.cpp"), testing::Contains("core/game_of.hpp"));
    EXPECT_THAT(crossings(sources, program), IsEmpty());
}

TEST(Layers, TheClientImportsOneWay) {
    const Sources sources = read_imports("web/src");
    EXPECT_THAT(sources.at("games/index.ts"), testing::IsSupersetOf({"kit/game", "games/foxtrail"}));
    EXPECT_THAT(crossings(sources, client), IsEmpty());
}

TEST(Layers, EachLibraryStaysAtHome) { EXPECT_THAT(strays(read_includes("src")), IsEmpty()); }

TEST(Layers, RulesReachNeitherTheOutsideWorldNorJson) {
    EXPECT_THAT(impurities(read_includes("src")), IsEmpty());
}

TEST(Layers, APlantedIncludeIsFound) {
    const Sources sources = read_includes("src");
    const std::string rules = "games/foxtrail/rules/playing.cpp";
    EXPECT_THAT(crossings(planted(sources, rules, "games/manor/board.hpp"), program),
                ElementsAre("games/foxtrail/rules/playing.cpp uses games/manor/board.hpp"));
    EXPECT_THAT(crossings(planted(sources, "room/room.cpp", "catalogue/games.hpp"), program),
                ElementsAre("room/room.cpp uses catalogue/games.hpp"));
    EXPECT_THAT(crossings({{"extras/new.cpp", {}}}, program), ElementsAre("extras/new.cpp is in no layer"));
    EXPECT_THAT(strays(planted(sources, "room/room.cpp", "<boost/beast.hpp>")),
                ElementsAre("room/room.cpp uses <boost/beast.hpp>"));
    EXPECT_THAT(impurities(planted(sources, rules, "<fstream>")),
                ElementsAre("games/foxtrail/rules/playing.cpp reaches <fstream>"));
    EXPECT_THAT(impurities(planted(sources, rules, "core/decode.hpp")),
                testing::Contains("games/foxtrail/rules/playing.cpp reaches <boost/json/value.hpp>"));
}

TEST(Layers, APlantedImportIsFound) {
    const Sources sources = read_imports("web/src");
    for (const auto& [file, name] :
         std::vector<std::pair<std::string, std::string>>{{"kit/game.ts", "shell/App"},
                                                          {"kit/game.ts", "games"},
                                                          {"games/foxtrail/box.ts", "games/manor/box"},
                                                          {"games/foxtrail/box.ts", "generated/manor"},
                                                          {"games/foxtrail/box.ts", "transport/call"},
                                                          {"shell/App.tsx", "transport/network"},
                                                          {"shell/App.tsx", "games/manor/Table"}}) {
        EXPECT_THAT(crossings(planted(sources, file, name), client),
                    ElementsAre(fmt::format("{} uses {}", file, name)));
    }
}

}  // namespace
}  // namespace inquest::layers
