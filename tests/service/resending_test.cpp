// Every request counts once, however often and however late it is resent with its id.

#include "catalogue/games.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class Resending : public testing::Test {
protected:
    std::shared_ptr<Client> enter(const std::string& device) { return Client::enter(*node, code, device); }

    void restart() {
        ann.reset();
        node.emplace(all_games(), data.path(), "");
        ann = enter("ann");
    }

    TempFolder data;
    std::optional<Node> node{std::in_place, all_games(), data.path(), ""};
    std::string code = node->found({.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = "casefile"});
    std::shared_ptr<Client> ann = enter("ann");
};

TEST_F(Resending, TeamNoteDoesNotUndoALaterEdit) {
    ann->ask(Start{});
    const WriteTeamNote first{*ann->room.table, "pin", {"1"}};
    ann->ask(first, "first");
    ann->ask(WriteTeamNote{first.table, "pin", {"2"}});
    restart();
    EXPECT_EQ(ann->ask(first, "first"), "accepted");
    EXPECT_EQ(ann->team_notes.at("pin"), "2");
}

TEST_F(Resending, ChatLineIsNotDoubledOnceItHasScrolledAway) {
    ann->ask(Say{0, "once"}, "first");
    for (int line = 0; line <= chat_lines_kept; ++line) ann->ask(Say{0, "more"});
    EXPECT_EQ(ann->ask(Say{0, "once"}, "first"), "accepted");
    EXPECT_EQ(std::ranges::count(ann->chat, "once", &ChatLine::text), 1);
}

TEST_F(Resending, MoveThatCountedIsNeverRefused) {
    ann->ask(Start{});
    const std::string hint = R"({"type":"ask_for_hint"})";
    const Act first = ann->move(0, hint);
    ASSERT_EQ(ann->ask(first, "first"), "accepted");
    ASSERT_EQ(ann->ask(ann->move(0, hint)), "accepted");
    const int prompt = ann->views.at(0).prompt;
    EXPECT_EQ(ann->ask(first, "first"), "accepted");
    EXPECT_EQ(ann->views.at(0).prompt, prompt);
    EXPECT_THAT(ann->ask(first), HasSubstr("moved on"));
    ann->ask(CloseTable{});
    restart();
    EXPECT_EQ(ann->ask(first, "first"), "accepted");
    EXPECT_NE(enter("eve")->ask(first, "first"), "accepted");
}

TEST_F(Resending, RequestIsAnsweredAsItWasTheFirstTime) {
    ann->ask(Join{"Bo", ""}, "join");
    const auto member = ann->value;
    ann->ask(OfferMove{1}, "offer");
    const auto pass = ann->value;
    restart();
    EXPECT_EQ(ann->ask(Join{"Bo", ""}, "join"), "accepted");
    EXPECT_EQ(ann->value, member);
    EXPECT_THAT(ann->room.people, SizeIs(2));
    EXPECT_EQ(ann->ask(OfferMove{1}, "offer"), "accepted");
    EXPECT_EQ(ann->value, pass);

    const auto text = must(decode<std::string>(pass->text, "pass"));
    for (const auto& row : store::open_database(data.path())->run("SELECT * FROM receipts"))
        EXPECT_THAT(row, Each(Not(HasSubstr(text))));
    EXPECT_EQ(enter("tablet")->ask(ClaimMove{text}), "accepted");
}

TEST_F(Resending, EndingAGameDoesNotEndTheNextOne) {
    ann->ask(Start{});
    ann->ask(CloseTable{}, "end");
    ann->ask(Start{});
    EXPECT_EQ(ann->ask(CloseTable{}, "end"), "accepted");
    EXPECT_NE(ann->room.table, std::nullopt);
}

TEST_F(Resending, HalfAnEmojiIsRefusedUnderItsId) {
    EXPECT_THAT(ann->ask_raw("cut", R"({"id":"cut","request":{"type":"say","member":0,"text":"\ud83d"}})"),
                HasSubstr("JSON"));
}

}  // namespace
}  // namespace inquest::service
