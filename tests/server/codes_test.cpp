#include "server/sockets.hpp"

namespace inquest::server {
namespace {

using namespace room;

class Codes : public Sockets {
protected:
    // Gives how many were looked up. They are all sent before any is answered.
    int guess(int count, const std::string& from, const std::function<std::string(int)>& headers) {
        std::vector<std::unique_ptr<Wire>> wires;
        for (int at = 0; at < count; ++at) {
            wires.push_back(connect(from, headers(at)));
            wires.back()->send("guess", Enter{fmt::format("A{}", at)});
        }
        return static_cast<int>(std::ranges::count_if(wires, [](const auto& wire) {
            return wire->read_message().find("no room") != std::string::npos;
        }));
    }

    int guess(int count) {
        return guess(count, "127.0.0.1", [](int) { return ""; });
    }

    static std::string forwarded(const std::string& hops) { return "X-Forwarded-For: " + hops + "\r\n"; }

    // One more is allowed every twenty seconds, which a slow machine may reach.
    const testing::Matcher<int> about_thirty = testing::AllOf(testing::Ge(30), testing::Lt(36));
};

TEST_F(Codes, ThrottledAddressIsToldTheSameOfARightCodeAndAWrongOne) {
    serve();
    const std::string code = found();
    EXPECT_THAT(guess(40), about_thirty);
    const auto right = connect();
    const auto wrong = connect();
    right->send("1", Enter{code, key_of("eve")});
    wrong->send("1", Enter{"BBBBA", key_of("eve")});
    for (const auto* wire : {right.get(), wrong.get()}) wire->send("2", Join{"Eve"});
    const std::string told = right->read_message();
    EXPECT_THAT(told, HasSubstr("Too many wrong room codes"));
    EXPECT_EQ(wrong->read_message(), told);
    EXPECT_EQ(right->read_message(), wrong->read_message());
    EXPECT_THAT(connect("127.0.0.2")->ask(Enter{code}), is_done);
}

TEST_F(Codes, ThrottledHouseholdStillEntersItsOwnRooms) {
    serve();
    const std::string visited = found();
    const std::string anns = found();
    EXPECT_THAT(connect()->ask(Enter{visited}), is_done);
    EXPECT_THAT(guess(40), about_thirty);
    EXPECT_THAT(connect()->ask(Enter{" " + visited, key_of("newcomer")}), is_done);

    const auto returning = connect();
    returning->send("enter", Enter{anns, key_of("ann")});
    EXPECT_THAT(returning->ask(Say{0, "Sent before the door opened."}), is_done);
}

TEST_F(Codes, ForwardedAddressIsBelievedOnlyFromANamedProxy) {
    serve({.proxies = {*Network::read("127.0.0.5")}});
    const auto pretending = [](int at) { return forwarded(fmt::format("192.0.2.{}", at)); };
    EXPECT_THAT(guess(40, "127.0.0.6", pretending), about_thirty);
    EXPECT_EQ(guess(40, "127.0.0.5", pretending), 40);
    const auto one_client = [&](int at) { return pretending(at) + forwarded("198.51.100.1"); };
    EXPECT_THAT(guess(40, "127.0.0.5", one_client), about_thirty);
    const auto one_household = [](int at) { return forwarded(fmt::format("2001:db8::{}", at)); };
    EXPECT_THAT(guess(40, "127.0.0.5", one_household), about_thirty);
}

TEST_F(Codes, HostCanLiftTheThrottle) {
    serve({.per_address = 0});
    EXPECT_EQ(guess(40), 40);
}

TEST_F(Codes, OnlookersCannotCrowdOutAMember) {
    serve();
    const std::string code = found();
    std::vector<std::unique_ptr<Wire>> onlookers;
    while (onlookers.size() < 100) ASSERT_THAT(onlookers.emplace_back(connect())->ask(Enter{code}), is_done);
    EXPECT_THAT(connect()->ask(Enter{code}), HasSubstr("Too many devices"));
    EXPECT_THAT(connect()->ask(Enter{code, key_of("ann")}), is_done);
}

TEST(Addresses, ClientIsTheLastHopThatIsNoNamedProxy) {
    const std::vector proxies{*Network::read("10.0.0.0/9"), *Network::read("fd00::/8")};
    const auto behind = [&](const char* peer, const char* hops) {
        return client_behind(*read_address(peer), hops, proxies);
    };
    EXPECT_EQ(behind("10.0.0.1", "192.0.2.9, 192.0.2.1:5000 , [fd00::1]:80,10.127.0.1"),
              read_address("192.0.2.1"));
    EXPECT_EQ(behind("10.128.0.1", "192.0.2.1"), read_address("10.128.0.1"));
    for (const char* unreadable : {"", ",", "192.0.2.1, unknown", "["})
        EXPECT_EQ(behind("10.0.0.1", unreadable), read_address("10.0.0.1"));
    for (const char* wrong : {"", "localhost", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-1", "::/129", "::/8x"})
        EXPECT_FALSE(Network::read(wrong)) << wrong;
}

TEST(AddressQuota, RightCodesCostNothingAndWrongOnesAreForgivenSlowly) {
    using enum AddressQuota::Attempt;
    AddressQuota quota(2);
    const auto now = AddressQuota::Clock::now();
    const auto attempt = [&](int number, bool right, AddressQuota::Time when) {
        const std::string code = std::to_string(number);
        const auto made = quota.try_code(code, when);
        quota.settle_code(code, made, right ? AddressQuota::Verdict::right : AddressQuota::Verdict::wrong);
        return made;
    };
    for (int code = 0; code < 500; ++code) ASSERT_EQ(attempt(code, true, now), paid);
    for (int wrong = 0; wrong < 60; ++wrong) ASSERT_EQ(attempt(-1, false, now), paid);
    EXPECT_EQ(attempt(-1, false, now + std::chrono::seconds(9)), throttled);
    EXPECT_EQ(attempt(499, true, now), familiar);
    EXPECT_EQ(attempt(-1, false, now + std::chrono::seconds(10)), paid);
    EXPECT_FALSE(quota.is_rested(now + std::chrono::minutes(10)));
    EXPECT_TRUE(quota.is_rested(now + std::chrono::minutes(11)));
}

}  // namespace
}  // namespace inquest::server
