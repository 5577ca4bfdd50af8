// What a room's code gives, and what it does not.

#include "catalogue/games.hpp"
#include "room/changes.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Watchers : public testing::Test {
protected:
    std::shared_ptr<Client> enter(const std::string& device) { return Client::enter(node, code, device); }

    std::shared_ptr<Client> join(const std::string& name) {
        auto client = enter(name);
        EXPECT_EQ(client->ask(Join{name, ""}), "accepted");
        return client;
    }

    static const Person& self(const Client& client) {
        return *std::ranges::find(client.room.people, true, &Person::here);
    }

    TempFolder data;
    Node node{all_games(), data.path(), {}};
    std::string code = node.found({.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = "casefile"});
};

TEST_F(Watchers, NewcomerIsSeatedAtOnceWhileAMemberIsThereBetweenGames) {
    const auto ann = enter("ann");
    const auto bo = join("Bo");
    EXPECT_FALSE(self(*bo).watcher);
    EXPECT_THAT(bo->room.chairs.at(1).members, ElementsAre(self(*bo).id));
}

TEST_F(Watchers, NewcomerToAnEmptyLobbyWaitsUntilAnyMemberLetsThemIn) {
    auto ann = enter("ann");
    join("Bo");
    ann.reset();
    const auto cy = join("Cy");
    const auto bo = enter("Bo");
    EXPECT_TRUE(self(*cy).watcher);
    EXPECT_THAT(cy->ask(Admit{self(*cy).id}), HasSubstr("Only a member"));
    EXPECT_EQ(bo->ask(Admit{self(*cy).id}), "accepted");
    EXPECT_THAT(cy->room.chairs.at(2).members, ElementsAre(self(*cy).id));
}

TEST_F(Watchers, LatecomerIsNotSeatedByTheNextGame) {
    const auto ann = enter("ann");
    ann->ask(Start{});
    const auto bo = join("Bo");
    ann->ask(CloseTable{});
    EXPECT_TRUE(self(*bo).watcher);
    EXPECT_EQ(ann->ask(Admit{self(*bo).id}), "accepted");
    EXPECT_FALSE(self(*bo).watcher);
}

TEST_F(Watchers, CannotFillTheRoomOrHoldAName) {
    std::vector<std::shared_ptr<Client>> crowd(40);
    for (int each = 0; each < std::ssize(crowd); ++each) crowd[each] = join(fmt::format("Eve {}", each));
    const auto ann = enter("ann");
    const auto friend_of_ann = enter("friend");
    EXPECT_EQ(friend_of_ann->ask(Join{"Eve 39", ""}), "accepted");
    EXPECT_FALSE(self(*friend_of_ann).watcher);
    crowd.clear();
    EXPECT_THAT(enter("ann")->room.people, SizeIs(2));
}

TEST_F(Watchers, HearOnlyWhatIsSaidInFrontOfThemUntilTheyAreLetIn) {
    const auto ann = enter("ann");
    ann->ask(Start{});
    ann->ask(Say{0, "earlier"});
    const auto bo = join("Bo");
    ann->ask(Say{0, "later"});
    const auto said = [](const char* text) { return Field(&ChatLine::text, HasSubstr(text)); };
    EXPECT_THAT(bo->chat, ElementsAre(said("Bo has arrived"), said("later")));
    ann->ask(Admit{self(*bo).id});
    EXPECT_THAT(bo->chat, ElementsAre(said("Bo has arrived"), said("later"), said("earlier")));
}

TEST_F(Watchers, SharedScreenShowsTheTeamsNotesOnlyOnceAMemberIsThere) {
    auto ann = enter("ann");
    ann->ask(Start{});
    ann->ask(WriteTeamNote{*ann->room.table, "pin", {"1"}});
    ann.reset();
    const auto screen = enter("");
    EXPECT_THAT(screen->team_notes, IsEmpty());
    ann = enter("ann");
    EXPECT_THAT(screen->team_notes, SizeIs(1));
}

TEST_F(Watchers, HostCanRecogniseAMemberWhoIsBackOnAnotherDevice) {
    const auto ann = enter("ann");
    auto bo = join("Bo");
    const auto cy = join("Cy");
    ann->ask(Start{});
    const auto again = enter("new phone");
    EXPECT_THAT(again->ask(Join{"bo", ""}), HasSubstr("already called"));
    bo.reset();
    ASSERT_EQ(again->ask(Join{"bo", ""}), "accepted");
    const Person stranger = self(*again);
    EXPECT_EQ(stranger.namesake, 1);
    EXPECT_FALSE(again->views.contains(1));
    EXPECT_THAT(ann->ask(Admit{stranger.id}), HasSubstr("already called"));
    EXPECT_THAT(ann->ask(Admit{stranger.id, 2}), HasSubstr("Cy is connected"));
    EXPECT_THAT(cy->ask(Admit{stranger.id, 1}), HasSubstr("Only the host"));
    EXPECT_EQ(ann->ask(Admit{stranger.id, 1}), "accepted");
    EXPECT_EQ(self(*again).name, "Bo");
    EXPECT_TRUE(again->views.contains(1));
    EXPECT_THAT(ann->room.people, SizeIs(3));
}

TEST_F(Watchers, DoNotSetTheBotsGoing) {
    code = node.found(
        {.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = "manor", .pace = Pace::instant});
    auto ann = enter("ann");
    ann->ask(Sit{0});
    ann->ask(Start{});
    ann.reset();
    const auto eve = join("Eve");
    const auto wait = [&] {
        node.run_until([until = Executor::Clock::now() + std::chrono::milliseconds(400)] {
            return Executor::Clock::now() > until;
        });
    };
    const std::size_t heard = eve->messages.size();
    wait();
    EXPECT_THAT(eve->messages, SizeIs(heard));
    ann = enter("ann");
    node.run_until([&] { return eve->views.at(spectator).first_event > 0; });
}

}  // namespace
}  // namespace inquest::service
