#include "browser/engine.hpp"

#include <gmock/gmock.h>

#include "catalogue/games.hpp"
#include "core/decode.hpp"
#include "service/api/types.hpp"
#include "support/refusals.hpp"
#include "support/temp_folder.hpp"

namespace inquest::browser {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string key(32, 'k');

// It keeps the blocks as the worker does, and each start has nothing else to go on.
class BrowserEngine : public testing::Test {
protected:
    BrowserEngine() { restart(); }

    void restart() {
        engine.reset();
        folder.emplace().write(store::database_file, saved);
        engine.emplace(content::Library::bundled(all_games()), folder->path());
    }

    // All that it says until it has nothing more to do at once.
    std::string settle() {
        std::string said;
        do {
            for (const Output& output : engine->run()) {
                if (output.kind != Output::Kind::block) {
                    said += output.bytes;
                    continue;
                }
                const std::size_t start = output.id * output.bytes.size();
                saved.resize(std::max(saved.size(), start + output.bytes.size()));
                saved.replace(start, output.bytes.size(), output.bytes);
            }
        } while (engine->idle_time() == std::chrono::milliseconds(0));
        return said;
    }

    std::string ask(const std::string& route, std::optional<std::string> body = {}) {
        engine->request(1, "/api/" + route, std::move(body));
        return settle();
    }

    std::string send(const std::string& request) {
        engine->receive(1, fmt::format(R"({{"id":"{}","request":{}}})", ++sent, request));
        return settle();
    }

    std::string open_room() {
        const auto order =
            fmt::format(R"({{"key":"{}","host":{{"name":"Ann","avatar":""}},"game":"casefile"}})", key);
        return must(decode<service::Founded>(ask("rooms", order), "answer")).code;
    }

    std::string enter(const std::string& code) {
        return send(fmt::format(R"({{"type":"enter","room":"{}","key":"{}"}})", code, key));
    }

    std::string saved;
    int sent = 0;
    std::optional<TempFolder> folder;
    std::optional<Engine> engine;
};

TEST_F(BrowserEngine, TheBlocksThatItGivesAreAllThatItNeedsToCarryOn) {
    const std::string identity = ask("device", "{}");
    const std::string code = open_room();
    enter(code);
    EXPECT_THAT(send(R"({"type":"start"})"), HasSubstr("table_opened"));
    send(R"({"type":"say","member":0,"text":"Remember me"})");
    restart();
    const std::string again = enter(code);
    EXPECT_THAT(again, HasSubstr("table_opened"));
    EXPECT_THAT(again, HasSubstr("Remember me"));
    EXPECT_EQ(ask("device", "{}"), identity);
}

TEST_F(BrowserEngine, OneSampleOfEachDifficultyGivesTheSceneOfEveryNewCase) {
    const auto scene = [&](std::string_view options) {
        return ask("scene", fmt::format(R"({{"game":"casefile","options":{{{}}}}})", options));
    };
    const std::string easy = scene(R"("case_id":":new","difficulty":1)");
    EXPECT_THAT(easy, HasSubstr(R"("pass_mark":9)"));
    EXPECT_EQ(scene(R"("case_id":":new","difficulty":1)"), easy);
    EXPECT_THAT(scene(R"("case_id":":new","difficulty":1,"majority":true)"), HasSubstr(R"("majority":true)"));
    EXPECT_THAT(scene(R"("case_id":":new","difficulty":2)"), HasSubstr(R"("pass_mark":10)"));
    EXPECT_THAT(scene(R"("case_id":":today","difficulty":1)"), HasSubstr(R"("case_of_the_day":"2)"));
}

TEST_F(BrowserEngine, ABackupIsRestoredOnAnotherDevice) {
    const std::string code = open_room();
    const std::string backup = ask("backup");
    saved.clear();
    restart();
    EXPECT_THAT(ask("restore", "a shopping list, and long enough to be read"), HasSubstr("not a backup"));
    EXPECT_EQ(ask("restore", backup), R"({"rooms":1,"skipped":0})");
    restart();
    EXPECT_THAT(enter(code), HasSubstr("room_view"));
}

TEST_F(BrowserEngine, ItsOneDeviceOwnsTheLibrary) {
    EXPECT_THAT(ask("library"), HasSubstr(R"("host":true)"));
    EXPECT_THAT(ask("library/export", R"({"game":"manor","kind":"card set","id":"country-house"})"),
                Not(HasSubstr("host key")));
}

}  // namespace
}  // namespace inquest::browser
