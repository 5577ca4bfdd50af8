#include "games/casefile/game.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

using testing::HasSubstr;

class SharedNotes : public testing::Test {
protected:
    SharedNotes() {
        node.emplace(games, data.path(), "");
        code = node->found({.key = Client::key_of("ann"), .host = {"Ann", "fox"}, .game = "casefile"});
        ann = Client::enter(*node, code, "ann");
        EXPECT_EQ(ann->ask(Start{}), "accepted");
        table = ann->room.table.value_or("");
    }

    void restart() {
        ann = nullptr;
        node.emplace(games, data.path(), "");
        ann = Client::enter(*node, code, "ann");
    }

    static Json text(const std::string& words) { return encode(words); }

    std::array<const Game*, 1> games{&casefile::game()};
    TempFolder data;
    std::optional<Node> node;
    std::string code;
    std::string table;
    std::shared_ptr<Client> ann;
};

TEST_F(SharedNotes, WritesWithABaseAreStoredMerged) {
    for (const char* words : {"Keys", "Keys\nAda", "Keys\nBo"}) {
        ann->ask(WriteTeamNote{table, "note", text(words), text("Keys")});
        ann->ask(WriteNote{table, 0, "note", text(words), text("Keys")});
    }
    restart();
    EXPECT_EQ(ann->team_notes.at("note"), text("Keys\nAda\nBo").text);
    EXPECT_EQ(ann->notes.at(0).value, text("Keys\nAda\nBo"));
}

TEST_F(SharedNotes, AWriteWithNoBaseReplacesTheNote) {
    for (const char* words : {"Ada", "Bo"}) ann->ask(WriteTeamNote{table, "note", text(words)});
    EXPECT_EQ(ann->team_notes.at("note"), text("Bo").text);
}

TEST_F(SharedNotes, AMergeThatIsTooLargeIsRefusedAndChangesNothing) {
    const Json first = text(std::string(20'000, 'a'));
    ann->ask(WriteTeamNote{table, "note", first, Json{}});
    EXPECT_THAT(ann->ask(WriteTeamNote{table, "note", text(std::string(20'000, 'b')), Json{}}),
                HasSubstr("would pass 32 kB"));
    EXPECT_EQ(ann->team_notes.at("note"), first.text);
}

}  // namespace
}  // namespace inquest::service
