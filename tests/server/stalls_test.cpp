#include <deque>

#include "server/sockets.hpp"
#include "server/work_queue.hpp"

namespace inquest::server {
namespace {

using namespace room;

TEST_F(Sockets, SlowReaderIsCutOffWhileTheTablePlaysOn) {
    serve({.per_address = 0});
    const std::string code = found();
    const auto ann = connect();
    const std::string table = enter_as_ann(*ann, code);
    const auto deaf = connect("127.0.0.2");
    deaf->ask(Enter{code});
    const std::string cut_off = R"(inquest_refusals_total{limit="unsent"})";
    const double before = metric(cut_off);
    for (int sent = 0; metric(cut_off) == before; ++sent) {
        ASSERT_LT(sent, 3'000);
        ASSERT_THAT(ann->ask(WriteTeamNote{table, "note", {'"' + std::string(32'000, 'x') + '"'}}), is_done);
    }
    EXPECT_EQ(deaf->read_until("never sent"), "closed");
    EXPECT_THAT(ann->ask(Ping{}), is_done);
}

TEST_F(Sockets, SlowSendersHoldUpNobody) {
    serve();
    std::list<Wire> slow;
    for (int each = 0; each < 50; ++each) {
        slow.emplace_back(port).send_bytes("GET / HT");
        slow.emplace_back(port).send_bytes("POST /api/rooms HTTP/1.1\r\nContent-Length: 1000\r\n\r\n{");
        slow.emplace_back(port).upgrade();
        slow.back().send_bytes("\x81\xFE\x10");
    }
    EXPECT_THAT(connect()->ask(Enter{found()}), is_done);
    slow.front().send_bytes("TP/1.1\r\n\r\n");
    EXPECT_EQ(slow.front().read_answer().status, 200);
}

TEST_F(Sockets, FloodOfSlowWorkLeavesRoomsLoadingAndBotsPlaying) {
    serve();
    std::list<Wire> flood;
    const auto pile_up = [&](const char* from) {
        const double before = metric("inquest_errands");
        for (int each = 0; each < 2 + 64; ++each) flood.emplace_back(port, from).send_http("POST /slow");
        wait_until([&] { return metric("inquest_errands") == before + 66; });
        EXPECT_EQ(Wire(port, from).http("POST /slow").status, 429);
    };
    pile_up("127.0.0.2");
    const std::string code = found();
    wait_until([&] { return metric("inquest_errands") == 66; });
    pile_up("127.0.0.3");
    wait_until([&] { return slow_begun == 4; });

    const auto ann = connect();
    enter_as_ann(*ann, code);
    ann->send("lend", HandSeat{0, true});
    EXPECT_THAT(ann->read_until(R"("over":true)"), HasSubstr(R"("over":true)"));
    EXPECT_EQ(slow_begun, 4);

    finish_slow_work();
    for (Wire& wire : flood) EXPECT_EQ(wire.read_answer().status, 200);
}

TEST(WorkQueue, NewcomerWaitsForOneTaskOfAFloodAndNoMore) {
    std::deque<WorkQueue::Task> endings;
    WorkQueue queue(1, [&](const WorkQueue::Task& task, WorkQueue::Task then) {
        task();
        endings.push_back(std::move(then));
    });
    const auto flooder = std::make_shared<AddressQuota>(1);
    std::string order;
    for (int each = 0; each < 4; ++each) ASSERT_TRUE(queue.add(flooder, [&] { order += 'f'; }));
    ASSERT_TRUE(queue.add(std::make_shared<AddressQuota>(1), [&] { order += 'n'; }));
    for (; !endings.empty(); endings.pop_front()) endings.front()();
    EXPECT_EQ(order, "fnfff");
}

TEST_F(Sockets, StoppingAnswersWhatIsInFlightAndClosesProperly) {
    serve();
    const std::string code = found();
    const auto idle = connect();
    idle->ask(Enter{code});
    Wire kept_alive(port);
    kept_alive.http("GET /");
    std::list<Wire> working;
    for (int each = 0; each < 2; ++each) working.emplace_back(port).send_http("POST /slow");
    wait_until([&] { return slow_begun == 2; });
    const auto ann = connect();
    enter_as_ann(*ann, code);
    ann->send("hint", AskHint{0});
    wait_until([&] { return metric("inquest_errands") == 3; });

    stop();
    EXPECT_EQ(idle->read_until("never sent"), "closed 1001");
    EXPECT_EQ(kept_alive.read_answer().status, 0);
    EXPECT_THROW(Wire{port}, std::runtime_error);
    finish_slow_work();
    for (Wire& wire : working) EXPECT_THAT(wire.read_answer().headers, HasSubstr("Connection: close"));
    EXPECT_THAT(ann->read_until(R"("id":"hint")"), HasSubstr(R"("id":"hint")"));
    EXPECT_EQ(ann->read_until("never sent"), "closed 1001");
}

}  // namespace
}  // namespace inquest::server
