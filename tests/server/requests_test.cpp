#include "server/sockets.hpp"

namespace inquest::server {
namespace {

using namespace room;

TEST_F(Sockets, EveryRouteRefusesAnotherSiteAndSendsAPolicy) {
    serve({.public_origin = "https://games.example.org"});
    for (const char* route : {"GET /", "GET /r/BCDFG", "GET /no.js", "GET /healthz", "GET /ws",
                              "GET /api/catalog", "POST /api/scene", "POST /api/rooms", "POST /api/scores",
                              "GET /api/none", "GET /slow", "GET /art/1.svg", "DELETE /"}) {
        for (const char* origin : {"https://other.example", "null", "http://inquest.test.example"}) {
            EXPECT_EQ(Wire(port).http(route, "", fmt::format("Origin: {}\r\n", origin)).status, 403) << route;
        }
        for (const char* origin : {"http://inquest.test", "https://games.example.org"}) {
            const Answer answer = Wire(port).http(route, "", fmt::format("Origin: {}\r\n", origin));
            EXPECT_NE(answer.status, 403) << route;
            EXPECT_THAT(answer.headers, HasSubstr("Content-Security-Policy: default-src 'self';")) << route;
            EXPECT_THAT(answer.headers, HasSubstr("nosniff")) << route;
            EXPECT_THAT(answer.headers, HasSubstr("Referrer-Policy: strict-origin\r")) << route;
        }
    }
    EXPECT_EQ(Wire(port).upgrade("Origin: https://other.example\r\n").status, 403);
    EXPECT_THAT(Wire(port).upgrade("Origin: http://inquest.test\r\n").headers,
                testing::AllOf(HasSubstr(" 101 "), HasSubstr("Content-Security-Policy")));
}

TEST_F(Sockets, AnswersCarryTheDateAndSayWhichMethodsARouteTakes) {
    serve();
    EXPECT_THAT(
        Wire(port).http("GET /healthz").headers,
        testing::ContainsRegex("Date: [A-Z][a-z]{2}, [0-9]{2} [A-Z][a-z]{2} 20[0-9]{2} [0-9:]{8} GMT\r"));
    EXPECT_THAT(Wire(port).http("GET /api/rooms").headers, HasSubstr("Allow: POST\r"));
    EXPECT_THAT(Wire(port).http("POST /healthz").headers, HasSubstr("Allow: GET, HEAD\r"));
}

TEST_F(Sockets, AClientThatWaitsToSendItsBodyIsToldToGoOn) {
    serve();
    Wire wire(port);
    wire.send_bytes("POST /api/device HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n");
    EXPECT_EQ(wire.read_answer().status, 100);
    wire.send_bytes("{}");
    EXPECT_EQ(wire.read_answer().status, 200);
}

TEST_F(Sockets, APublicPathMayBePassedOnOrTakenOff) {
    serve({.public_origin = "https://example.org", .public_path = "/games"});
    for (const char* route : {"POST /games/api/device", "POST /api/device"})
        EXPECT_THAT(Wire(port).http(route, "{}").headers, HasSubstr("Path=/games/api/device;")) << route;
}

TEST_F(Sockets, OversizedOrMalformedRequestIsToldWhy) {
    serve();
    Wire announced(port);
    announced.send_bytes("POST /api/rooms HTTP/1.1\r\nContent-Length: 1048577\r\n\r\n");
    EXPECT_EQ(announced.read_answer().status, 413);
    EXPECT_THAT(Wire(port).http("POST /api/rooms", std::string(3 << 20, ' ')).body,
                HasSubstr("larger than 1 MB"));
    EXPECT_EQ(Wire(port).http("GET /", "", "Cookie: " + std::string(40'000, 'x') + "\r\n").status, 431);
    Wire chunked(port);
    chunked.send_bytes("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1;" + std::string(100'000, 'x'));
    EXPECT_EQ(chunked.read_answer().status, 431);
    EXPECT_THAT(Wire(port).http("GET two words").body, HasSubstr("not an HTTP request"));
    EXPECT_THAT(Wire(port).http("POST /api/rooms", std::string(500'000, '[')).body,
                HasSubstr("more than 32 deep"));
    EXPECT_THAT(
        Wire(port).http("POST /api/scores", R"({"key":")" + key_of("a") + R"(","reset":"\u0000"})").body,
        HasSubstr("No player can have that name"));
    for (const char* path : {"GET /../inquest.db", "GET /art/../../inquest.svg", "GET /art/\xFF.svg"})
        EXPECT_EQ(Wire(port).http(path).status, 404) << path;
}

TEST_F(Sockets, OversizedMessageClosesAndAMalformedOneIsRefused) {
    serve();
    const auto wire = connect();
    wire->send_message(std::string(64 << 10, '['));
    EXPECT_THAT(wire->read_message(), HasSubstr("more than 32 deep"));
    for (const std::string& id :
         {std::string("a\0b", 3), std::string("a\nb"), std::string(63, 'x') + "é", {}}) {
        wire->send(id, Enter{"BCDFG"});
        const std::string answer = wire->read_message();
        EXPECT_THAT(answer, HasSubstr("all printable ASCII"));
        EXPECT_THAT(answer, Not(HasSubstr("\xC3"))) << "half a character is not UTF-8";
    }
    wire->send_message(std::string((64 << 10) + 1, ' '));
    EXPECT_EQ(wire->read_message(), "closed 1009");
}

TEST_F(Sockets, AddressPastItsRateIsRefusedAndNobodyElseIs) {
    serve();
    const std::string code = found();
    const auto flood = connect("127.0.0.2");
    const std::string heavy = "x" + std::string(60 << 10, ' ');
    int sent = 0;
    for (std::string answer; answer.find("Too many requests have come") == std::string::npos; ++sent) {
        ASSERT_LT(sent, 50'000);
        flood->send_message(heavy);
        answer = flood->read_message();
    }
    EXPECT_GE(sent, 2'490);
    EXPECT_THAT(connect()->ask(Enter{code}), is_done);
}

TEST_F(Sockets, AddressMayOpenAHundredRoomsAtOnce) {
    serve();
    Wire wire(port, "127.0.0.2");
    const std::string order =
        R"({"key":")" + key_of("a") + R"(","host":{"name":"A","avatar":""},"game":"foxtrail"})";
    int opened = 0;
    while (opened < 200 && wire.http("POST /api/rooms", order).status == 200) ++opened;
    EXPECT_THAT(opened, testing::AllOf(testing::Ge(100), testing::Lt(110)));
    EXPECT_EQ(found().size(), 5U);
}

TEST_F(Sockets, FaultOfTheServerIsNotBlamedOnTheRequest) {
    serve();
    break_table("rooms");
    const std::string order = R"({"key":")" + key_of("a") + R"(","host":{"name":"A","avatar":""},"game":")";
    EXPECT_EQ(Wire(port).http("POST /api/rooms", order + R"(foxtrail"})").status, 503);
    EXPECT_EQ(Wire(port).http("POST /api/rooms", order + R"(chess"})").status, 400);
}

TEST_F(Sockets, ConnectionsAreLimitedByAddressAndInAll) {
    claim_descriptors();
    serve({.most_connections = 513});
    std::list<Wire> held;
    while (held.size() < 512) held.emplace_back(port, "127.0.0.2");
    EXPECT_THAT(Wire(port, "127.0.0.2").read_answer().body, HasSubstr("open from your address"));
    EXPECT_EQ(held.emplace_back(port).http("GET /").status, 200);
    EXPECT_THAT(Wire(port).read_answer().body, HasSubstr("The server is full"));
    held.pop_front();
    wait_until([&] { return Wire(port, "127.0.0.2").http("GET /").status == 200; });
}

TEST_F(Sockets, ScoresAreReadAndResetOnlyWithTheirKey) {
    serve();
    const std::string stored_as = digest(key_of("ann"));
    save({store::ScoreRow{stored_as, "Ann", "foxtrail", "friends", 7}});
    const auto ask = [&](const std::string& key, std::string_view more = "") {
        return Wire(port).http("POST /api/scores", fmt::format(R"({{"key":"{}"{}}})", key, more)).body;
    };
    for (const std::string& other : {key_of("eve"), stored_as, std::string(32, '%')})
        EXPECT_EQ(ask(other, R"(,"reset":"Ann","remove":"Ann")"), "[]");
    EXPECT_THAT(ask(key_of("ann")), HasSubstr(R"("wins":7)"));
    EXPECT_THAT(ask(key_of("ann"), R"(,"reset":"Ann")"), HasSubstr(R"("wins":0)"));
}

TEST_F(Sockets, RoutesReadAndSetCookies) {
    api().get("/echo",
              [](service::Api& /*api*/, const HttpRequest& request, const service::Respond& respond) {
                  respond({.body = request.secure ? "secure" : "plain", .set_cookie = request.cookie});
              });
    serve({.public_origin = "https://games.example.org"});
    const Answer answer = Wire(port).http("GET /echo", "", "Cookie: a=1; b=2\r\n");
    EXPECT_EQ(answer.body, "secure");
    EXPECT_THAT(answer.headers, HasSubstr("Set-Cookie: a=1; b=2\r"));
    EXPECT_THAT(Wire(port).http("GET /echo").headers, Not(HasSubstr("Set-Cookie")));
}

TEST_F(Sockets, MonitorThatPassesOnAnothersRequestGetsNoMetrics) {
    serve({.proxies = {*Network::read("127.0.0.1")}, .monitors = {*Network::read("127.0.0.1")}});
    for (const char* from : {"127.0.0.1", monitor}) {
        EXPECT_EQ(Wire(port, from).http("GET /metrics").status, 200);
        for (const char* header : {"X-Forwarded-For: 192.0.2.7\r\n", "X-Forwarded-For: 127.0.0.1\r\n",
                                   "X-Forwarded-For: unknown\r\n", "Via: 1.1 proxy\r\n", "X-Real-IP: x\r\n"})
            EXPECT_EQ(Wire(port, from).http("GET /metrics", "", header).status, 403) << header;
        Wire bare_nginx(port, from);
        bare_nginx.send_bytes("GET /metrics HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n");
        EXPECT_EQ(bare_nginx.read_answer().status, 403);
    }
}

TEST_F(Sockets, LoopbackIsNoMonitorWhileThereIsAnUnnamedProxy) {
    serve({.public_origin = "https://games.example.org"});
    EXPECT_THAT(Wire(port, monitor).http("GET /metrics").body, HasSubstr("name that with --proxy"));
}

TEST_F(Sockets, MetricsAreOnlyForNamedMonitorsAndHoldNoSecret) {
    serve({.proxies = {*Network::read("127.0.0.5")}, .monitors = {*Network::read("192.0.2.0/24")}});
    const auto status_for = [&](const char* from, const char* client) {
        return Wire(port, from)
            .http("GET /metrics", "", fmt::format("X-Forwarded-For: {}\r\n", client))
            .status;
    };
    EXPECT_EQ(status_for("127.0.0.5", "192.0.2.7"), 200);
    EXPECT_EQ(status_for("127.0.0.5", "198.51.100.7"), 403);
    EXPECT_EQ(status_for("127.0.0.5", "127.0.0.1"), 403);
    EXPECT_EQ(status_for("127.0.0.6", "192.0.2.7"), 403);
    EXPECT_EQ(Wire(port).http("GET /metrics").status, 403);

    const double moves = metric("inquest_move_seconds_count");
    const auto ann = connect();
    ann->ask(Act{enter_as_ann(*ann, found())});
    EXPECT_EQ(metric("inquest_move_seconds_count"), moves + 1);
    EXPECT_EQ(metric("inquest_rooms"), 1);
    std::istringstream lines(Wire(port, monitor).http("GET /metrics").body);
    for (std::string line; std::getline(lines, line);) {
        EXPECT_THAT(line, testing::MatchesRegex(
                              R"(# (HELP|TYPE) .*|[a-z_]+(\{l[a-z]+="[a-z0-9.+I]+"\})? [0-9.e-]+)"));
    }
}

}  // namespace
}  // namespace inquest::server
