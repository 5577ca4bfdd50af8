#include "server/sockets.hpp"

namespace inquest::server {
namespace {

TEST_F(Sockets, WorkOfAClientThatHasGoneIsStoppedOrNeverBegun) {
    serve();
    const double faults = metric("inquest_faults_total");
    std::list<Wire> leaving;
    while (leaving.size() < 2) leaving.emplace_back(port).send_http("POST /slow");
    wait_until([&] { return slow_begun == 2; });
    while (leaving.size() < 8) leaving.emplace_back(port).send_http("POST /slow");
    wait_until([&] { return metric("inquest_errands") == 8; });

    while (!leaving.empty()) leaving.pop_back();
    EXPECT_EQ(Wire(port).http("GET /api/catalog").status, 200);
    wait_until([&] { return metric("inquest_errands") == 0 && metric("inquest_connections") == 1; });
    EXPECT_EQ(slow_begun, 2);
    EXPECT_EQ(metric("inquest_faults_total"), faults);
}

TEST_F(Sockets, AbandonedRequestsGiveUpTheirPlacesAndOthersKeepTheirs) {
    serve();
    std::list<Wire> staying;
    while (staying.size() < 2) staying.emplace_back(port).send_http("POST /slow");
    wait_until([&] { return slow_begun == 2; });
    {
        std::list<Wire> leaving;
        while (leaving.size() < 64) leaving.emplace_back(port).send_http("POST /slow");
        wait_until([&] { return metric("inquest_errands") == 66; });
    }
    // The loop has seen every close by the time that it answers a later connection.
    metric("inquest_errands");
    staying.emplace_back(port).send_http("POST /slow");
    wait_until([&] { return metric("inquest_errands") == 3; });
    finish_slow_work();
    for (Wire& wire : staying) EXPECT_EQ(wire.read_answer().status, 200);
    EXPECT_EQ(slow_begun, 3);
}

TEST_F(Sockets, RequestSentWhileAnotherIsWorkedOnCancelsNothingAndIsAnswered) {
    serve();
    Wire wire(port);
    wire.send_http("POST /slow");
    wait_until([&] { return slow_begun == 1; });
    wire.send_http("GET /healthz");
    EXPECT_EQ(metric("inquest_errands"), 1);
    finish_slow_work();
    EXPECT_EQ(wire.read_answer().status, 200);
    EXPECT_EQ(wire.read_answer().body, "ok\n");
}

TEST_F(Sockets, ClientThatSendsMoreAndThenGoesIsNoticedToo) {
    serve();
    {
        Wire wire(port);
        wire.send_http("POST /slow");
        wait_until([&] { return slow_begun == 1; });
        wire.send_bytes("GET / HT");
    }
    wait_until([&] { return metric("inquest_errands") == 0; });
}

}  // namespace
}  // namespace inquest::server
