// No sequence of requests from people who have only a room's code, while its members are away, changes or
// reveals anything of theirs.

#include "catalogue/games.hpp"
#include "core/variant.hpp"
#include "room/changes.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::Not;

enum class Moment { lobby, in_play, over, deserted };

constexpr auto secret = "a secret of the members";

// Ann and Bo play as far as the moment, write what they can, and go away.
std::string leave_a_room(Node& node, const std::string& game, Moment moment) {
    const std::string code = node.found({.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = game});
    const auto ann = Client::enter(node, code, "ann");
    const auto bo = Client::enter(node, code, "bo");
    bo->ask(Join{"Bo", ""});
    bo->ask(OfferMove{1});
    EXPECT_EQ(ann->ask(Say{0, secret}), "accepted");
    if (moment == Moment::lobby) return code;
    EXPECT_EQ(ann->ask(Start{}), "accepted");
    ann->ask(WriteNote{*ann->room.table, 0, "note", encode(std::string(secret))});
    ann->ask(WriteTeamNote{*ann->room.table, "note", encode(std::string(secret))});
    if (moment == Moment::deserted) {
        bo->ask(Remove{1});
        ann->ask(Remove{0});
    }
    if (moment != Moment::over) return code;
    bool over = false;
    const auto play_out = [](Draft& draft) -> Refusable<> {
        while (draft.state.in_play()) {
            const MatchPtr match = draft.state.table->match;
            const Seat seat = match->waiting().front();
            const Act act{draft.state.table->id, seat, match->prompt(seat),
                          must(match->suggest(seat, "random"))};
            must(make_move(draft, all_games(), act, ""));
        }
        return {};
    };
    node.registry.room(code)->submit({play_out, [&](const auto& /*outcome*/) { over = true; }});
    node.run_until([&] { return over; });
    return code;
}

RoomState stored_state(const TempFolder& data, const std::string& code) {
    store::Store store(data.path());
    return replay(must(read_room(store, code, {})), all_games());
}

// One request of every kind, aimed at whatever the room really holds.
std::vector<Request> attempts(const RoomState& state, Rng& rng) {
    const Room& room = *state.room;
    const MemberId member = rng.pick(std::array{0, 1, room.next_member - 1, room.next_member - 2});
    const Seat seat = rng.pick(std::array{0, 1, 2}) % static_cast<Seat>(room.chairs.size());
    const std::string table = room.table.value_or("");
    const std::string campaign = room.campaigns.empty() ? "" : room.campaigns.front().id;
    const std::string name = rng.pick(std::array{"Ann", "Bo", "Eve", "Mal"});
    Act act{table, seat};
    if (state.table) {
        act.prompt = state.table->match->prompt(seat);
        act.action = state.table->match->suggest(seat, "random").value_or(Json{});
    }
    return {Enter{room.code},
            Ping{},
            Join{name, ""},
            Admit{member, rng.pick(std::array<std::optional<MemberId>, 3>{0, 1, std::nullopt})},
            Rename{member, name, ""},
            Remove{member},
            PassHosting{member},
            OfferMove{member},
            ClaimMove{room.members.empty() ? "" : room.members.back().pass.value_or("")},
            Say{member, "hello"},
            Sit{member, rng.pick(std::array<std::optional<Seat>, 2>{seat, std::nullopt})},
            HandSeat{seat, rng.pick(std::array{true, false})},
            SetBot{seat, {"random", "Mine"}},
            SetPick{seat},
            AddSeat{},
            RemoveSeat{seat},
            SetPace{Pace::instant},
            Configure{"tangle"},
            Start{},
            CloseTable{},
            act,
            WriteNote{table, seat, "note"},
            WriteTeamNote{table, "note"},
            AskHint{seat},
            AskReview{},
            NameCampaign{campaign, "Mine"},
            CarryOnFrom{campaign, 0}};
}

// Everything stored but the list of watchers.
std::string belongings(const TempFolder& data, const std::string& code) {
    const auto database = store::open_database(data.path());
    Room room =
        must(decode<Room>(database->run("SELECT document FROM rooms WHERE code = ?1", {code})[0][0], "room"));
    room.watchers.clear();
    room.next_member = 0;
    std::string all = encode(room).text;
    for (const char* table : {"tables", "steps", "chat", "notes", "scores", "members"})
        all += encode(database->run(fmt::format("SELECT * FROM {}", table).c_str())).text;
    return all;
}

class CodeAlone : public testing::TestWithParam<std::tuple<std::string, Moment>> {};

TEST_P(CodeAlone, ChangesAndRevealsNothing) {
    const auto& [game, moment] = GetParam();
    const TempFolder data;
    std::string code;
    {
        Node node(all_games(), data.path(), {});
        code = leave_a_room(node, game, moment);
    }
    RoomState state = stored_state(data, code);
    const std::string before = belongings(data, code);
    Rng rng(Seed::from_number(static_cast<std::uint64_t>(moment)));
    ASSERT_EQ(attempts(state, rng).size(), std::variant_size_v<Request>);

    Node node(all_games(), data.path(), {});
    const std::array strangers{Client::enter(node, code, "eve"), Client::enter(node, code, "mal"),
                               Client::enter(node, code, "")};
    int joined = 0;
    for (int step = 0; step < 400; ++step) {
        const Request request = rng.pick(attempts(state, rng));
        Client& stranger = *rng.pick(strangers);
        if (stranger.ask(request) != "accepted") continue;
        ASSERT_TRUE(is<Ping>(request) || is<Join>(request) || is<Rename>(request) || is<Remove>(request))
            << encode(request).text;
        if (!is<Join>(request)) continue;
        ++joined;
        Room room = *state.room;
        ++room.next_member;
        state.room = std::make_shared<const Room>(std::move(room));
    }
    EXPECT_GT(joined, 0);
    EXPECT_EQ(belongings(data, code), before);
    for (const auto& stranger : strangers) {
        EXPECT_THAT(stranger->messages, Each(Not(HasSubstr(secret))));
        for (const auto& [viewer, view] : stranger->views) EXPECT_EQ(viewer, spectator);
    }

    // The same holds once the host has been away for long enough to be replaced.
    Draft draft{state};
    const Sender eve{must(device_of(Client::key_of("eve"))), "", node.runtime.context.content(), true};
    must(apply_request(draft, eve, Join{"Eve", ""}));
    for (const MemberId heir : {0, 1, draft.state.room->next_member - 1})
        EXPECT_FALSE(apply_request(draft, eve, PassHosting{heir}));
}

std::vector<std::string> game_ids() {
    std::vector<std::string> ids;
    for (const Game* game : all_games()) ids.push_back(game->info().id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(, CodeAlone,
                         testing::Combine(testing::ValuesIn(game_ids()),
                                          testing::Values(Moment::lobby, Moment::in_play, Moment::over,
                                                          Moment::deserted)));

}  // namespace
}  // namespace inquest::service
