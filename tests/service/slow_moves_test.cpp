#include <thread>

#include "games/casefile/game.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

TEST(SlowMoves, CasefileHintIsNotWorkedOutOnTheNetworkThread) {
    const std::array<const Game*, 1> games{&casefile::game()};
    const TempFolder data;
    Node node(games, data.path(), "");
    const std::string code =
        node.found({.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = "casefile", .start = true});
    const auto ann = Client::enter(node, code, "ann");
    std::optional<std::thread::id> drafted_on;
    const auto note_thread = [&](Draft& /*draft*/) -> Refusable<> {
        drafted_on = std::this_thread::get_id();
        return {};
    };
    bool done = false;
    node.registry.room(code)->submit(
        {.edit = note_thread, .done = [&](const auto& /*outcome*/) { done = true; }, .is_move = true});
    node.run_until([&] { return done; });
    EXPECT_NE(drafted_on.value(), std::this_thread::get_id());
    EXPECT_EQ(ann->ask(ann->move(0, R"({"type":"ask_for_hint"})")), "accepted");
}

}  // namespace
}  // namespace inquest::service
