#include "server/sockets.hpp"
#include "share/limits.hpp"

namespace inquest::server {
namespace {

// The server has Foxtrail alone, so a work that gets this far has been let in and read.
constexpr int checked_and_refused = 422;

std::string head(std::string_view route, std::string_view host, std::size_t size,
                 std::string_view more = "") {
    return fmt::format("{} HTTP/1.1\r\nHost: {}\r\nContent-Length: {}\r\n{}\r\n", route, host, size, more);
}

Answer answer_to(int port, const std::string& request) {
    Wire wire(port);
    wire.send_bytes(request);
    return wire.read_answer();
}

int import_status(int port, std::string_view host, std::string_view headers = "") {
    return answer_to(port, head("POST /api/library/import", host, 1, headers) + "x").status;
}

TEST_F(Sockets, LocalhostIsTheHostUnlessAnythingStandsBetween) {
    serve();
    EXPECT_EQ(import_status(port, "localhost:4747"), checked_and_refused);
    EXPECT_EQ(import_status(port, "127.0.0.1"), checked_and_refused);
    for (const char* name : {"other.example", "localhost.other.example:4747", "127.0.0.1.other.example", ""})
        EXPECT_EQ(import_status(port, name), 403) << name;
    for (const char* header : {"X-Forwarded-For: 127.0.0.1\r\n", "forwarded: for=x\r\n", "X-Real-IP: x\r\n",
                               "Origin: http://localhost:8000\r\n", "Origin: null\r\n"})
        EXPECT_EQ(import_status(port, "localhost:4747", header), 403) << header;
}

TEST_F(Sockets, NobodyIsTheHostByAddressOnAServerWithAPublicUrl) {
    serve({.public_origin = "https://games.example.org"});
    EXPECT_EQ(import_status(port, "localhost"), 403);
}

TEST_F(Sockets, NobodyIsTheHostByAddressOnAServerWithAProxy) {
    serve({.proxies = {*Network::read("127.0.0.1")}});
    EXPECT_EQ(import_status(port, "localhost"), 403);
}

TEST_F(Sockets, OnlyAHostKeyOpensTheLibraryToAnotherDevice) {
    serve();
    const std::string made = answer_to(port, head("POST /api/library/key", "localhost", 0)).body;
    const std::string key = fmt::format("Inquest-Host-Key: {}\r\n", made.substr(made.find(':') + 2, 32));
    const std::string wrong = fmt::format("Inquest-Host-Key: {}\r\n", std::string(32, '0'));
    for (const std::string route : {"import", "replace", "export", "remove", "key"}) {
        EXPECT_EQ(Wire(port).http("POST /api/library/" + route, "{}").status, 403) << route;
        EXPECT_EQ(Wire(port).http("POST /api/library/" + route, "{}", wrong).status, 403) << route;
        EXPECT_NE(Wire(port).http("POST /api/library/" + route, "{}", key).status, 403) << route;
    }
    EXPECT_THAT(Wire(port).http("GET /api/library", "", wrong).body, HasSubstr(R"("host":false)"));
    EXPECT_THAT(Wire(port).http("GET /api/library", "", key).body, HasSubstr(R"("host":true)"));
}

TEST_F(Sockets, LargeUploadIsReadOnlyFromTheHostAndWithinTheLimit) {
    serve();
    constexpr auto route = "POST /api/library/import";
    EXPECT_EQ(answer_to(port, head(route, "inquest.test", share::largest_upload)).status, 403);
    const Answer oversized = answer_to(port, head(route, "localhost", share::largest_upload + 1));
    EXPECT_EQ(oversized.status, 413);
    EXPECT_THAT(oversized.body, HasSubstr("larger than 16 MB"));
    EXPECT_EQ(answer_to(port, head("POST /api/library/export", "localhost", 2 << 20)).status, 413);

    Wire host(port);
    host.send_bytes(head(route, "localhost", share::largest_upload) +
                    std::string(share::largest_upload, '\1'));
    EXPECT_THAT(host.read_answer().body, HasSubstr(R"("error":"This is neither a zip nor a YAML file.)"));
    EXPECT_EQ(host.http("GET /healthz").status, 200);
}

TEST_F(Sockets, ChunkedBodyKeepsToTheUsualLimit) {
    serve();
    EXPECT_EQ(
        answer_to(port, "POST /api/library/import HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n100001\r\n")
            .status,
        413);
}

}  // namespace
}  // namespace inquest::server
