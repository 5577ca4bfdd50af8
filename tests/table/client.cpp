#include "table/client.hpp"

#include "core/variant.hpp"

namespace inquest::table {

void Node::run_until(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    for (const auto deadline = Loop::Clock::now() + 1min; !condition();) {
        if (Loop::Clock::now() > deadline) throw std::runtime_error("it never happened");
        services.loop.post_at(Loop::Clock::now() + 1ms, [this] { services.loop.stop(); });
        services.loop.run();
    }
}

std::string Node::found(const NewRoom& order) {
    std::optional<Refusable<std::string>> code;
    hub.found(order, std::make_shared<Visitor>(),
              [&](Refusable<std::string> founded) { code = std::move(founded); });
    run_until([&] { return code.has_value(); });
    return must(*code);
}

std::shared_ptr<Client> Client::enter(Node& node, const std::string& code, const std::string& device) {
    auto client = std::make_shared<Client>(node);
    client->session_ = std::make_shared<Session>(node.hub, client);
    client->ask(Enter{code, device.empty() ? std::nullopt : std::optional(key_of(device))});
    return client;
}

void Client::send(std::string message) {
    for (const Update& update : must(decode<ServerMessage>(message, "message"))) {
        match(
            update,
            [&](const Done& done) {
                answers_[done.id] = "accepted";
                value = done.value;
            },
            [&](const Refused& refused) { answers_[refused.id] = refused.reason; },
            [&](const Dismissed& dismissed) { dismissal = dismissed.reason; },
            [&](const RoomView& view) { room = view; },
            [&](const TableOpened&) {
                views.clear();
                team_notes.clear();
            },
            [&](const TeamNote& note) { team_notes[note.item] = note.value.text; },
            [&](const SeatView& view) { views[view.seat] = view; },
            [&](const ChatLine& line) { chat.push_back(line); },
            [&](const Note& note) { notes.push_back(note); });
    }
    messages.push_back(std::move(message));
    if (on_message) on_message();
}

std::string Client::ask(const Request& request, std::string id) {
    if (id.empty()) id = random_token();
    return ask_raw(id, encode(ClientMessage{id, request}).text);
}

std::string Client::ask_raw(const std::string& id, const std::string& message) {
    answers_.erase(id);
    session_->receive(message);
    node_.run_until([&] { return closed || answers_.contains(id); });
    return answers_[id];
}

}  // namespace inquest::table
