// Every request that names a seat or a person, sent by everyone who has no right to it.

#include "games/manor/game.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::Not;

// Ann hosts from seat 0, Bo is in seat 1, and seat 2 is a bot's. Nobody has moved.
class Trespass : public testing::Test {
protected:
    Trespass() {
        bo->ask(Join{"Bo", ""});
        ann->ask(Start{});
        eve->ask(Join{"Eve", ""});
        table = *ann->room.table;
    }

    std::shared_ptr<Client> enter(const std::string& device) { return Client::enter(node, code, device); }

    std::vector<Request> requests_for(Seat seat, MemberId member, MemberId own) const {
        return {Act{table, seat, 1, {R"({"type":"roll"})"}},
                AskHint{seat},
                WriteNote{table, seat, "notebook"},
                HandSeat{seat, true},
                HandSeat{seat, false},
                SetPick{seat},
                SetBot{seat, {"random", "Mine"}},
                RemoveSeat{seat},
                Sit{own, seat},
                Sit{member},
                Rename{member, "Mine", ""},
                Remove{member},
                PassHosting{member},
                PassHosting{own},
                OfferMove{member},
                Say{member, "hello"},
                ClaimMove{""},
                ClaimMove{Client::key_of("ann")},
                AskReview{},
                CloseTable{},
                Start{}};
    }

    std::array<const Game*, 1> games{&manor::game()};
    TempFolder data;
    Node node{games, data.path(), {}};
    std::string code = node.found({.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = "manor"});
    std::shared_ptr<Client> ann = enter("ann");
    std::shared_ptr<Client> bo = enter("bo");
    std::shared_ptr<Client> eve = enter("eve");
    std::string table;
};

TEST_F(Trespass, EveryRequestForAnothersSeatIsRefusedAndShowsNothing) {
    ann->ask(WriteNote{table, 0, "notebook", {R"("a secret")"}});
    const std::vector<std::pair<std::shared_ptr<Client>, MemberId>> outsiders{
        {bo, 1}, {eve, 2}, {enter("never joined"), 3}, {enter(""), 3}};
    const std::size_t heard = ann->messages.size();
    for (const auto& [outsider, own] : outsiders) {
        for (const Seat seat : {0, 2, -1, 99}) {
            for (const Request& request : requests_for(seat, seat == 0 ? 0 : seat + 100, own))
                EXPECT_NE(outsider->ask(request), "accepted") << encode(request).text;
        }
        EXPECT_FALSE(outsider->views.contains(0) || outsider->views.contains(2));
        EXPECT_THAT(outsider->messages, Each(Not(HasSubstr("a secret"))));
    }
    EXPECT_EQ(ann->messages.size(), heard);
}

TEST_F(Trespass, HostSeesAnotherSeatOnlyByTakingItInFrontOfEveryone) {
    EXPECT_EQ(ann->ask(AskHint{1}), "That is not your seat.");
    EXPECT_EQ(ann->ask(OfferMove{1}), "That player is not on this device.");
    EXPECT_FALSE(ann->views.contains(1));
    ann->ask(Sit{0, 1});
    EXPECT_TRUE(ann->views.contains(1));
    EXPECT_EQ(bo->chat.back().text, "Ann now sits in seat 2.");
}

TEST_F(Trespass, PassOfARemovedPlayerOpensNothing) {
    bo->ask(OfferMove{1});
    const auto pass = must(decode<std::string>(bo->value->text, "pass"));
    EXPECT_THAT(eve->messages, Each(Not(testing::AnyOf(HasSubstr(pass), HasSubstr(digest(pass))))));
    ann->ask(Remove{1});
    EXPECT_THAT(eve->ask(ClaimMove{pass}), HasSubstr("That link has been used"));
}

TEST_F(Trespass, NotesHaveShortPlainNamesAndALimitedSize) {
    for (const std::string& item :
         {std::string(), std::string("a\0b", 3), std::string("a\n"), std::string(201, 'x')}) {
        EXPECT_THAT(ann->ask(WriteNote{table, 0, item}), HasSubstr("1 to 200 bytes"));
        EXPECT_THAT(ann->ask(WriteTeamNote{table, item}), HasSubstr("1 to 200 bytes"));
    }
    EXPECT_THAT(ann->ask(WriteNote{table, 0, "é", {encode(std::string(32 << 10, 'x'))}}), HasSubstr("32 kB"));
    for (int note = 0; note < 16; ++note)
        EXPECT_EQ(ann->ask(WriteNote{table, 0, fmt::format("é{}", note)}), "accepted");
    EXPECT_THAT(ann->ask(WriteNote{table, 0, "one more"}), HasSubstr("16 notes"));
    EXPECT_THAT(eve->ask(WriteTeamNote{table, "pin"}), HasSubstr("Only players with a seat"));
}

}  // namespace
}  // namespace inquest::service
