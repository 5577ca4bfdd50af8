#include "server/delivery.hpp"

#include "server/sockets.hpp"
#include "support/shell.hpp"

namespace inquest::server {
namespace {

using testing::AllOf;

TEST_F(Sockets, GzipGoesOnlyToAClientThatAcceptsIt) {
    serve();
    const auto fetch = [&](const char* codings) {
        return Wire(port).http("GET /assets/page-1234.js", "",
                               fmt::format("Accept-Encoding: {}\r\n", codings));
    };
    for (const char* codings : {"gzip, deflate", "br,GZip", "*", "gzip ; q=0.001", "*;q=0, gzip;q=1.0"}) {
        const Answer answer = fetch(codings);
        EXPECT_EQ(answer.body, "packed") << codings;
        EXPECT_THAT(answer.headers, AllOf(HasSubstr("Content-Encoding: gzip"), HasSubstr("text/javascript"),
                                          HasSubstr("Vary: Accept-Encoding"), HasSubstr("immutable")));
    }
    for (const char* codings :
         {"", ",;", "identity", "br", "notgzip", "gzip;q=0", "*, gzip; q=0.000", "*;q=0"}) {
        const Answer answer = fetch(codings);
        EXPECT_EQ(answer.body, "plain") << codings;
        EXPECT_THAT(answer.headers,
                    AllOf(Not(HasSubstr("Content-Encoding")), HasSubstr("Vary: Accept-Encoding")));
    }
}

TEST_F(Sockets, PageIsSentAgainOnlyIfItHasChanged) {
    serve();
    Wire wire(port);
    const std::string tag = fmt::format(R"(W/"{}")", digest("<title>Inquest</title>"));
    EXPECT_THAT(wire.http("GET /").headers, AllOf(HasSubstr("ETag: " + tag), HasSubstr("no-cache")));
    const Answer same = wire.http("GET /r/BCDFG", "", fmt::format("If-None-Match: \"old\", {}\r\n", tag));
    EXPECT_EQ(same.status, 304);
    EXPECT_THAT(same.headers, Not(HasSubstr("Content-Length")));
    EXPECT_EQ(wire.http("GET /", "", "If-None-Match: W/\"old\"\r\n").body, "<title>Inquest</title>");
}

TEST(Delivery, CompressesJsonAndDrawingsAsGzipReadsThem) {
    const TempFolder temp;
    for (const char* type : {"application/json", "image/svg+xml"}) {
        const HttpResponse answer{.type = type, .body = std::string(5000, 'x')};
        const Delivery sent = deliver(answer, {"gzip"});
        EXPECT_TRUE(sent.gzipped);
        EXPECT_LT(sent.body.size(), 100);
        EXPECT_EQ(run_shell("gzip -d < " + temp.write("sent", sent.body)).output, answer.body);
    }
}

TEST(Delivery, LeavesAloneWhatIsTinyOrHugeOrWillNotShrink) {
    std::string noise(5000, '\0');
    fill_randomly({reinterpret_cast<unsigned char*>(noise.data()), noise.size()});
    for (const HttpResponse& answer :
         std::vector<HttpResponse>{{.body = std::string(500, 'x')},
                                   {.body = std::string(1 << 20, 'x')},
                                   {.body = noise},
                                   {.type = "image/png", .body = std::string(5000, 'x')}}) {
        const Delivery sent = deliver(answer, {"gzip"});
        EXPECT_FALSE(sent.gzipped);
        EXPECT_TRUE(sent.body == answer.body);
    }
}

}  // namespace
}  // namespace inquest::server
