#include "games/manor/game.hpp"
#include "service/client.hpp"
#include "store/sqlite.hpp"

namespace inquest::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr auto roll = R"({"type":"roll"})";
constexpr MemberId ann_id = 0;
constexpr MemberId bo_id = 1;

// Ann hosts a game of Manor from seat 0, with Bo in seat 1 and two bots.
class Rooms : public testing::Test {
protected:
    Rooms() {
        node.emplace(games, data.path(), content.path());
        code = node->found(
            {.key = Client::key_of("ann"), .host = {"Ann", "fox"}, .game = "manor", .pace = Pace::instant});
        ann = enter("ann");
        bo = enter("bo");
        bo->ask(Join{"Bo", "owl"});
    }

    std::shared_ptr<Client> enter(const std::string& device) { return Client::enter(*node, code, device); }

    void restart() {
        ann = bo = nullptr;
        node.emplace(games, data.path(), content.path());
        ann = enter("ann");
        bo = enter("bo");
    }

    store::Sqlite database() const { return store::Sqlite(data.path() / "inquest.db"); }
    int stored_steps() const { return std::stoi(database().run("SELECT count(*) FROM steps")[0][0]); }

    // In the bundled sets, card 0 is a room, 9 a suspect and 15 a weapon. Ann holds at least one of what she
    // names.
    std::string wrong_accusation() const {
        const auto view = must(decoding::parse(ann->views.at(0).view.text));
        const auto held = view.at_pointer("/players/0/hand/0").as_int64();
        return fmt::format(R"({{"type":"accuse","theory":{{"room":{},"suspect":{},"weapon":{}}}}})",
                           held < 9 ? held : 0, held >= 9 && held < 15 ? held : 9, held >= 15 ? held : 15);
    }

    std::array<const Game*, 1> games{&manor::game()};
    TempFolder data;
    TempFolder content;
    std::optional<Node> node;
    std::string code;
    std::shared_ptr<Client> ann;
    std::shared_ptr<Client> bo;
};

TEST_F(Rooms, NewcomersReplaceBotsThenAddSeatsThenShare) {
    for (const char* name : {"C", "D", "E", "F", "G"}) EXPECT_EQ(bo->ask(Join{name, ""}), "accepted");
    EXPECT_THAT(ann->room.chairs,
                testing::AllOf(testing::SizeIs(6), testing::Each(testing::Field(&Chair::by_bot, false))));
    EXPECT_EQ(ann->room.people.size(), 7U);
}

TEST_F(Rooms, NamesAreTidiedAndMustBeShortAndDistinct) {
    EXPECT_THAT(bo->ask(Join{" ÁNN ", ""}), HasSubstr("already called"));
    EXPECT_EQ(bo->ask(Join{" \n", ""}), "Enter a name.");
    EXPECT_THAT(bo->ask(Join{std::string(17, 'x'), ""}), HasSubstr("16 characters"));
    EXPECT_EQ(bo->ask(Rename{bo_id, "<b>\tBo", "cat"}), "accepted");
    EXPECT_EQ(ann->room.people.at(1).name, "<b> Bo");
}

TEST_F(Rooms, OnlyTheHostArrangesTheRoom) {
    for (const Request& request :
         std::vector<Request>{Start{}, CloseTable{}, AddSeat{}, RemoveSeat{3}, SetPace{}, Configure{"manor"},
                              SetBot{2, {"novice", "X"}}, Remove{ann_id}, Sit{bo_id, 0}, Sit{ann_id, 3},
                              HandSeat{0, true}, SetPick{0}, PassHosting{ann_id}}) {
        EXPECT_EQ(bo->ask(request), "Only the host can do that.") << encode(request).text;
    }
    EXPECT_THAT(bo->ask(PassHosting{bo_id}), HasSubstr("once the host has been away"));
    EXPECT_EQ(ann->ask(PassHosting{bo_id}), "accepted");
    EXPECT_EQ(bo->ask(Start{}), "accepted");
}

TEST_F(Rooms, NobodyActsForReadsOrTakesASeatThatIsNotTheirs) {
    ann->ask(Start{});
    const auto stranger = enter("stranger");
    stranger->ask(Join{"Eve", ""});
    for (const auto& client : {bo, stranger}) {
        EXPECT_EQ(client->ask(ann->move(0, roll)), "That is not your seat.");
        EXPECT_EQ(client->ask(AskHint{0}), "That is not your seat.");
        EXPECT_EQ(client->ask(WriteNote{*ann->room.table, 0, "notebook"}), "That is not your seat.");
        EXPECT_EQ(client->ask(OfferMove{ann_id}), "That player is not on this device.");
        EXPECT_EQ(client->ask(Say{ann_id, "hello"}), "That player is not on this device.");
        EXPECT_EQ(client->ask(AskReview{}), "The review opens when the game is over.");
        EXPECT_FALSE(client->views.contains(0));
    }
    EXPECT_EQ(stranger->ask(Sit{2, 3}), "Only a member of the room can seat you.");
    EXPECT_EQ(enter("")->ask(Join{"Eve", ""}), "This screen can only watch.");
}

TEST_F(Rooms, NoKeySeedOrRivalsHandIsEverSent) {
    const auto screen = enter("");
    ann->ask(Start{});
    const std::string seed = database().run("SELECT document ->> 'seed' FROM tables")[0][0];
    ASSERT_EQ(seed.size(), 64U);
    for (const std::string& secret : {seed, Client::key_of("ann"), digest(Client::key_of("ann"))}) {
        for (const auto& client : {ann, bo, screen})
            EXPECT_THAT(client->messages, testing::Each(Not(HasSubstr(secret))));
    }
    EXPECT_THAT(ann->messages, testing::Contains(HasSubstr(R"("hand":)")));
    EXPECT_THAT(screen->messages, testing::Each(Not(HasSubstr(R"("hand":)"))));
    EXPECT_THAT(database().run("SELECT document FROM rooms")[0][0], Not(HasSubstr(Client::key_of("ann"))));
}

TEST_F(Rooms, MoveIsOnDiskBeforeAnyoneSeesIt) {
    ann->ask(Start{});
    std::vector<int> stored;
    bo->on_message = [&] { stored.push_back(stored_steps()); };
    ann->ask(ann->move(0, roll));
    bo->on_message = nullptr;
    EXPECT_THAT(stored, ElementsAre(1));
}

TEST_F(Rooms, MoveThatCannotBeStoredIsRefusedAndUnseen) {
    ann->ask(Start{});
    database().run_script(
        "CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
    bo->messages.clear();
    EXPECT_THAT(ann->ask(ann->move(0, roll)), HasSubstr("nothing has changed (disk is full)"));
    EXPECT_THAT(bo->messages, IsEmpty());
    database().run_script("DROP TRIGGER full");
    EXPECT_EQ(ann->ask(ann->move(0, roll)), "accepted");
}

TEST_F(Rooms, ResentMoveCountsOnceEvenAcrossARestart) {
    ann->ask(Start{});
    const Act move = ann->move(0, roll);
    EXPECT_EQ(ann->ask(move, "once"), "accepted");
    EXPECT_EQ(ann->ask(move, "once"), "accepted");
    const Json view = ann->views.at(0).view;
    restart();
    EXPECT_EQ(ann->views.at(0).view, view);
    EXPECT_EQ(ann->ask(move, "once"), "accepted");
    EXPECT_EQ(ann->ask(move, "another"), "The game has moved on since you chose that.");
    EXPECT_EQ(stored_steps(), 1);
}

TEST_F(Rooms, StaleMemoryIsReloadedAfterAConflict) {
    ann->ask(Start{});
    database().run("INSERT INTO steps VALUES (?1, 0, ?2, 'elsewhere', 0)",
                   {*ann->room.table, encode(Step{Move{0, {roll}}}).text});
    EXPECT_EQ(ann->ask(ann->move(0, roll)), "The game has moved on since you chose that.");
    EXPECT_THAT(bo->views.at(1).view.text, HasSubstr("moving"));
}

TEST_F(Rooms, ConflictThatReloadingCannotCureIsRefused) {
    database().run_script(
        "CREATE TRIGGER clash BEFORE INSERT ON chat BEGIN INSERT INTO rooms SELECT * FROM rooms; END");
    EXPECT_THAT(ann->ask(Say{ann_id, "hello"}), HasSubstr("nothing has changed"));
}

TEST_F(Rooms, IllegalOrMalformedMoveIsExplainedAndTellsNobodyElse) {
    ann->ask(Start{});
    bo->messages.clear();
    EXPECT_EQ(ann->ask(ann->move(0, R"({"type":"pass"})")), "You cannot pass now. Roll the dice, or accuse.");
    EXPECT_EQ(ann->ask(ann->move(0, R"({"type":"show"})")), "action.card is missing.");
    EXPECT_EQ(ann->ask_raw("x", R"({"id":"x","request":{"type":"act"}})"),
              "message.request.table is missing.");
    EXPECT_THAT(ann->ask_raw("", "nonsense"), HasSubstr("not valid JSON"));
    EXPECT_THAT(bo->messages, IsEmpty());
    EXPECT_EQ(bo->ask(bo->move(1, roll)), "It is not your turn.");
    EXPECT_EQ(stored_steps(), 0);
}

TEST_F(Rooms, NotesAndChatSurviveARestartAndNotesArePrivate) {
    ann->ask(Start{});
    bo->messages.clear();
    for (const char* value : {"1", "2"}) ann->ask(WriteNote{*ann->room.table, 0, "notebook", {value}});
    EXPECT_THAT(bo->messages, IsEmpty());
    for (int sent = 0; sent < 2; ++sent) bo->ask(Say{bo_id, "hello"}, "once");
    restart();
    EXPECT_THAT(ann->notes, ElementsAre(Note{0, "notebook", {"2"}}));
    EXPECT_THAT(bo->notes, IsEmpty());
    EXPECT_THAT(ann->chat, ElementsAre(testing::Field(&ChatLine::text, "hello")));
}

TEST_F(Rooms, NewWordsUnderAnOldRequestIdAreStillSaid) {
    for (const char* text : {"hello", "again"}) bo->ask(Say{bo_id, text}, "1");
    EXPECT_EQ(ann->chat.size(), 2U);
}

TEST_F(Rooms, SeatMovesToAnotherDeviceOnceAndTheOldOneLosesIt) {
    ann->ask(Start{});
    ann->ask(OfferMove{ann_id});
    const auto pass = must(decode<std::string>(ann->value->text, "pass"));
    const auto phone = enter("phone");
    EXPECT_EQ(phone->ask(ClaimMove{pass}), "accepted");
    EXPECT_THAT(bo->ask(ClaimMove{pass}), HasSubstr("has been used"));
    EXPECT_EQ(ann->ask(ann->move(0, roll)), "That is not your seat.");
    EXPECT_EQ(phone->ask(phone->move(0, roll)), "accepted");
    EXPECT_THAT(ann->views.at(0).view.text, Not(HasSubstr("moving")));
}

TEST_F(Rooms, RemovedPlayerIsDismissedForGoodAndABotTakesTheSeat) {
    ann->ask(Start{});
    ann->ask(Remove{bo_id});
    EXPECT_TRUE(bo->closed);
    EXPECT_TRUE(ann->room.chairs.at(1).by_bot);
    EXPECT_THAT(enter("bo")->dismissal, HasSubstr("removed you"));
}

TEST_F(Rooms, LastHumansWrongAccusationEndsTheGameAndIsScoredOnce) {
    ann->ask(Start{});
    ann->ask(HandSeat{1, true});
    restart();
    const Act accusation = ann->move(0, wrong_accusation());
    for (int sent = 0; sent < 2; ++sent) EXPECT_EQ(ann->ask(accusation, "once"), "accepted");
    EXPECT_TRUE(bo->views.at(1).over);
    EXPECT_THAT(database().run("SELECT name, level, wins, losses, wrong_accusations FROM scores"),
                ElementsAre(ElementsAre("Ann", "intermediate", "0", "1", "1")));
    const std::string first_table = *ann->room.table;
    EXPECT_EQ(ann->ask(Start{}), "accepted");
    EXPECT_NE(ann->room.table, first_table);
    EXPECT_EQ(ann->ask(accusation), "That game is no longer on the table.");
}

TEST_F(Rooms, BotsPlayOnAfterARestartEvenIfTheContentHasGone) {
    content.write(
        "hut.yaml",
        "game: manor\nname: Hut\nsuspects: [A, B, C, D, E, F]\nweapons: [G, H, I]\nrooms: [J, K, L]\n");
    ann->ask(Configure{"manor", Json{R"({"card_set":"hut","board":false})"}});
    ann->ask(Start{});
    ann->ask(HandSeat{0, true});
    bo->ask(HandSeat{1, true});
    EXPECT_THAT(ann->ask(ann->move(0, roll)), HasSubstr("A bot is playing this seat"));
    std::filesystem::remove(content.path() / "hut.yaml");
    restart();
    node->run_until([&] { return ann->views.at(0).over; });
    EXPECT_THAT(ann->views.at(0).view.text, HasSubstr(R"("winner":)"));
}

TEST_F(Rooms, DamagedOrNewerRoomSaysSoAndStopsNothing) {
    ann->ask(Start{});
    const std::string sound = database().run("SELECT document FROM rooms")[0][0];
    const auto told_after = [&](std::string_view change) {
        database().run(fmt::format("UPDATE rooms SET document = json_set(?1, {})", change).c_str(), {sound});
        restart();
        return ann->room.fault.value_or(ann->dismissal);
    };
    EXPECT_THAT(told_after("'$.chairs', json('[]')"), HasSubstr("does not fit its room"));
    for (const char* change :
         {"'$.host', 9", "'$.waiting', json('[9]')", "'$.chairs[0].members', json('[9]')",
          R"('$.campaigns', json('[{"id":"","name":"","game":"","story":"","chapters":[],"head":0}]'))"})
        EXPECT_THAT(told_after(change), HasSubstr("It is damaged")) << change;
    EXPECT_THAT(told_after("'$.format', 2, '$.novel', 1"), HasSubstr("saved by a newer Inquest"));
}

TEST_F(Rooms, OptionAddedSinceTheRoomWasSetUpIsStoredWithItsTable) {
    database().run_script("UPDATE rooms SET document = json_remove(document, '$.options.board')");
    restart();
    ann->ask(Start{});
    EXPECT_EQ(database().run("SELECT document -> '$.options.board' FROM tables")[0][0], "true");
}

TEST_F(Rooms, DamagedTableIsReportedAndLeftAlone) {
    ann->ask(Start{});
    ann->ask(ann->move(0, roll));
    database().run_script("UPDATE steps SET step = replace(step, 'roll', 'pass')");
    testing::internal::CaptureStdout();
    restart();
    const std::string seed = database().run("SELECT document ->> 'seed' FROM tables")[0][0];
    EXPECT_THAT(testing::internal::GetCapturedStdout(),
                testing::AllOf(HasSubstr("does not replay"), Not(HasSubstr(seed)), Not(HasSubstr(code))));
    EXPECT_THAT(ann->room.fault.value_or(""), HasSubstr("Step 0 of its log does not replay"));
    EXPECT_EQ(bo->ask(Sit{bo_id, 3}), "Only the host can do that.");
    EXPECT_EQ(ann->ask(Start{}), "accepted");
    EXPECT_EQ(ann->room.fault, std::nullopt);
    EXPECT_EQ(stored_steps(), 1);
}

}  // namespace
}  // namespace inquest::service
