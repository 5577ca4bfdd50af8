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

TEST_F(Sockets, NobodyIsTheHostByAddress) {
    serve();
    for (const char* name : {"localhost:4747", "127.0.0.1", "inquest.test", ""}) {
        EXPECT_EQ(import_status(port, name), 403) << name;
        EXPECT_EQ(answer_to(port, head("POST /api/library/key", name, 0)).status, 403) << name;
        EXPECT_THAT(answer_to(port, head("GET /api/library", name, 0)).body, HasSubstr(R"("host":false)"));
        EXPECT_EQ(import_status(port, name, owner_header()), checked_and_refused) << name;
    }
}

TEST_F(Sockets, OnlyAHostKeyOpensTheLibraryUntilItIsRevoked) {
    serve();
    const std::string made = Wire(port).http("POST /api/library/key", "", owner_header()).body;
    const std::string key = fmt::format("Inquest-Host-Key: {}\r\n", made.substr(made.find(':') + 2, 32));
    const std::string wrong = fmt::format("Inquest-Host-Key: {}\r\n", std::string(32, '0'));
    for (const std::string route : {"import", "replace", "export", "remove", "key"}) {
        EXPECT_EQ(Wire(port).http("POST /api/library/" + route, "{}").status, 403) << route;
        EXPECT_EQ(Wire(port).http("POST /api/library/" + route, "{}", wrong).status, 403) << route;
        EXPECT_NE(Wire(port).http("POST /api/library/" + route, "{}", key).status, 403) << route;
    }
    EXPECT_THAT(Wire(port).http("GET /api/library", "", wrong).body, HasSubstr(R"("host":false)"));
    EXPECT_THAT(Wire(port).http("GET /api/library", "", key).body, HasSubstr(R"("host":true)"));
    revoke_host_keys();
    EXPECT_EQ(import_status(port, "localhost", key), 403);
}

TEST_F(Sockets, OnlyAHostKeyOpensTheStudio) {
    serve();
    for (const std::string route : {"drafts", "history", "open", "save", "delete", "zip", "unzip", "copy",
                                    "generate", "check", "report", "pack"}) {
        EXPECT_EQ(Wire(port).http("POST /api/studio/" + route, "{}").status, 403) << route;
        EXPECT_NE(Wire(port).http("POST /api/studio/" + route, "{}", owner_header()).status, 403) << route;
    }
    const std::string order = fmt::format(
        R"({{"draft":"a","moves":[],"room":{{"key":"{}","host":{{"name":"Ann","avatar":""}},"game":"foxtrail"}}}})",
        std::string(32, 'k'));
    EXPECT_THAT(Wire(port).http("POST /api/studio/try", order).body, HasSubstr("Only the server's host"));
    EXPECT_THAT(Wire(port).http("POST /api/studio/try", order, owner_header()).body,
                HasSubstr("no such draft"));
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
    host.send_bytes(head(route, "localhost", share::largest_upload, owner_header()) +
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
