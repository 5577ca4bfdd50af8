#pragma once

#include <gmock/gmock.h>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "server/runtime.hpp"
#include "service/session.hpp"
#include "support/refusals.hpp"
#include "support/temp_folder.hpp"

namespace inquest::service {

using namespace room;

// Everything of a server but its sockets.
struct Node {
    Node(Games games, const std::string& data, const std::filesystem::path& content)
        : runtime(games, data, content) {}

    // Runs the loop until the condition holds, and throws if it never does.
    void run_until(const std::function<bool()>& condition);
    std::string found(const NewRoom& order);

    server::Runtime runtime;
    RoomRegistry registry{runtime.context};
};

// What a browser would keep of all that it is sent.
class Client final : public Peer {
public:
    // Runs the loop until the condition holds.
    using Wait = std::function<void(const std::function<bool()>&)>;

    // `device` is padded to make a key. An empty one only watches.
    static std::shared_ptr<Client> enter(Node& node, const std::string& code, const std::string& device);
    static std::shared_ptr<Client> enter(RoomRegistry& registry, Wait wait, const std::string& code,
                                         const std::string& device);
    static std::string key_of(std::string device) { return device.append(32, '.'); }

    explicit Client(Wait wait) : wait_(std::move(wait)) {}
    ~Client() override { session_->end(); }

    void send(std::string message) override;
    void close() override { closed = true; }

    // Gives "accepted", or the reason for a refusal.
    std::string ask(const Request& request, std::string id = "");
    std::string ask_raw(const std::string& id, const std::string& message);
    Act move(Seat seat, const std::string& action) const {
        return {*room.table, seat, views.at(seat).prompt, {action}};
    }

    std::vector<std::string> messages;
    RoomView room;
    std::map<Viewer, SeatView> views;
    std::vector<ChatLine> chat;
    std::vector<Note> notes;
    std::map<std::string, std::string> team_notes;
    std::optional<Json> value;
    std::string dismissal;
    bool closed = false;
    // Called as each message arrives.
    std::function<void()> on_message;

private:
    Wait wait_;
    std::shared_ptr<Session> session_;
    std::map<std::string, std::string> answers_;
};

}  // namespace inquest::service
