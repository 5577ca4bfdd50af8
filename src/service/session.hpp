#pragma once

#include <stop_token>

#include "room/feed.hpp"
#include "service/room_registry.hpp"

namespace inquest::service {

// The far end of a session. Neither call may come back into the session before it returns.
class Peer {
public:
    virtual ~Peer() = default;
    virtual void send(std::string message) = 0;
    // Closes once all that was sent has gone.
    virtual void close() = 0;
};

// One connection's conversation with a room. It lives on the loop.
class Session final : public Subscriber, public std::enable_shared_from_this<Session> {
public:
    Session(RoomRegistry& registry, std::weak_ptr<Peer> peer, QuotaPtr quota = std::make_shared<Quota>())
        : registry_(registry), peer_(std::move(peer)), quota_(std::move(quota)) {}

    void receive(std::string_view message);
    void turn_down(std::string_view message, const Refusal& refusal);
    // Answers what it has received, and closes. Whatever comes later is left for the browser to resend.
    void wind_up();
    void end();

    const room::Device& device() const override { return device_; }
    void show(const room::RoomState& state, const room::Online& online) override;
    void dismiss(const room::Dismissed& why) override;

private:
    using Outcome = Refusable<std::optional<Json>>;
    struct Entry;

    void enter(const std::string& id, const room::Enter& enter);
    void change(const room::ClientMessage& message);
    void take(std::string_view message);
    void arrive(const Entry& entry, const Outcome& outcome);
    void turn_away(const Entry& entry, Limit limit, const char* reason);
    void consult(const std::string& id, Viewer viewer, std::function<Refusable<Json>(const Match&)> question);
    void reply(const std::string& id, const Outcome& outcome);
    void send(room::Update update);
    void flush();

    RoomRegistry& registry_;
    std::weak_ptr<Peer> peer_;
    QuotaPtr quota_;
    std::shared_ptr<LiveRoom> room_;
    // Present while the connection waits to hear whether it may enter: what it has sent meanwhile.
    std::optional<std::vector<std::string>> held_;
    std::string key_;
    room::Device device_;
    room::Feed feed_;
    room::ServerMessage unsent_;
    int unanswered_ = 0;
    bool winding_up_ = false;
    // Cancels the hints and reviews that nobody is left to read.
    std::stop_source ended_;
};

}  // namespace inquest::service
