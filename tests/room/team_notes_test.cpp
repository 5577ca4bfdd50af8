#include "room/documents.hpp"
#include "room/rooms.hpp"

namespace inquest::room {
namespace {

using testing::HasSubstr;

TEST(TeamNotes, AgreeWithAPlainMapAndLeaveTheirCopiesAlone) {
    Rng rng(Seed::from_number(1));
    TeamNotes notes;
    std::map<std::string, std::string> plain;
    for (int round = 0; round < 100; ++round) {
        const TeamNotes before = notes;
        std::map<std::string, std::string> written;
        for (int write = rng.below(60); write > 0; --write) {
            const std::string item = std::to_string(rng.below(3000));
            written[item] = plain[item] = rng.one_in(3) ? "null" : std::to_string(round);
            notes.set(item, {plain[item]});
        }
        std::map<std::string, std::string> changed;
        for (const auto& [item, value] : notes.changed_since(before)) changed[item] = value.text;
        ASSERT_EQ(changed, written);
    }
    std::size_t bytes = 0;
    std::size_t deleted = 0;
    for (const auto& [item, value] : plain) {
        EXPECT_EQ(notes.find(item)->text, value);
        bytes += item.size() + value.size();
        deleted += value == "null" ? 1 : 0;
    }
    EXPECT_EQ(std::tuple(notes.size(), notes.deleted(), notes.bytes()),
              std::tuple(plain.size(), deleted, bytes));
    EXPECT_EQ(notes.find("never written"), nullptr);
}

TEST_F(Rooms, MoveIsRefusedIfANoteThatItWasMadeFromHasChanged) {
    begin("casefile");
    const std::string table = draft.state.table->id;
    const auto close_case = [&](const std::vector<TeamNote>& seen) {
        return reason(ask(
            "ann", Act{table, 0, draft.state.table->match->prompt(0), {R"({"type":"close_case"})"}, seen}));
    };
    must(ask("ann", WriteTeamNote{table, "answer", {R"({"option":1,"format":1})"}}));
    EXPECT_THAT(close_case({{"answer", {"null"}}}), HasSubstr("just changed"));
    EXPECT_THAT(close_case({{"answer", {R"({"option":2,"format":1})"}}}), HasSubstr("just changed"));
    EXPECT_EQ(close_case({{"answer", {R"({"format":1,"option":1})"}}, {"other", {"null"}}}), "accepted");
}

TEST(TableDocument, NamesWhatACampaignCarriedInAndHoldsNoCopy) {
    Room room{.table = "second"};
    room.campaigns.push_back({.chapters = {{.table = "first"}, {.table = "second", .after = 0}}});
    store::Batch writes;
    save_table(writes, room, {.carried = Json{R"("a long story")"}}, {});
    const auto& row = std::get<store::TableRow>(writes.at(0));
    EXPECT_THAT(row.document, testing::Not(HasSubstr("a long story")));
    EXPECT_EQ(must(read_table_document(row)).carried_file, carry_file("first"));
}

}  // namespace
}  // namespace inquest::room
