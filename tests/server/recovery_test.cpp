#include <fmt/format.h>

#include "server/sockets.hpp"

namespace inquest::server {
namespace {

using Recovery = Sockets;

TEST_F(Recovery, CookieGivesBackTheKeyAndNoScriptCanReadIt) {
    serve();
    const std::string key(32, 'k');
    Wire wire(port);
    const Answer first = wire.http("POST /api/device", fmt::format(R"({{"key":"{}"}})", key));
    EXPECT_THAT(first.headers,
                HasSubstr("inquest_key=" + key + "; Max-Age=34560000; Path=/api/device; HttpOnly"));
    EXPECT_THAT(first.headers, Not(HasSubstr("Secure")));
    EXPECT_THAT(wire.http("POST /api/device", "{}", "Cookie: a=b; inquest_key=" + key + "; c=d\r\n").body,
                HasSubstr(key));
    EXPECT_THAT(wire.http("POST /api/device", "{}", "Cookie: not_inquest_key=" + key + "\r\n").body,
                Not(HasSubstr(key)));
    EXPECT_EQ(wire.http("POST /api/device", "{}", "Origin: http://elsewhere.test\r\n").status, 403);
}

TEST_F(Recovery, KeyCannotAddToTheHeaders) {
    serve({.public_origin = "https://games.test"});
    Wire wire(port);
    EXPECT_THAT(wire.http("POST /api/device", "{}").headers, HasSubstr("; Secure"));
    const Answer answer = wire.http("POST /api/device", fmt::format(R"({{"key":"{:k<32}\r\nX: y"}})", ""));
    EXPECT_EQ(answer.status, 400);
    EXPECT_THAT(answer.headers, Not(HasSubstr("inquest_key")));
}

TEST_F(Recovery, OnlyTheOwnerListsRoomsAndMakesLinks) {
    serve();
    const std::string code = found();
    const std::string link = fmt::format(R"({{"room":"{}"}})", code);
    Wire wire(port);
    EXPECT_EQ(wire.http("POST /api/owner/rooms", R"({"text":""})").status, 403);
    EXPECT_EQ(wire.http("POST /api/owner/link", link).status, 403);
    EXPECT_THAT(wire.http("POST /api/owner/rooms", R"({"text":"aNN"})", owner_header()).body,
                HasSubstr(code));
    EXPECT_THAT(wire.http("POST /api/owner/rooms", R"({"text":"nobody"})", owner_header()).body,
                HasSubstr(R"("total":0)"));
    EXPECT_THAT(wire.http("POST /api/owner/link", link, owner_header()).body,
                HasSubstr("/r/" + code + "#hosting="));
}

TEST_F(Recovery, WrongPassTellsNothingOfWhichRoomsExist) {
    serve();
    Wire wire(port);
    const auto claim = [&](const std::string& code) {
        return wire.http("POST /api/device/claim",
                         fmt::format(R"({{"key":"{}","room":"{}","pass":""}})", key_of("eve"), code));
    };
    const Answer real = claim(found());
    EXPECT_EQ(real.status, 400);
    EXPECT_EQ(real.body, claim("ZZZZZ").body);
}

}  // namespace
}  // namespace inquest::server
