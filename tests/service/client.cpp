#include "service/client.hpp"

#include "core/variant.hpp"

namespace inquest::service {

void Node::run_until(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    for (const auto deadline = Executor::Clock::now() + 1min; !condition();) {
        if (Executor::Clock::now() > deadline) throw std::runtime_error("it never happened");
        runtime.loop.post_at(Executor::Clock::now() + 1ms, [this] { runtime.loop.stop(); });
        runtime.loop.run();
    }
}

std::string Node::found(const NewRoom& order) {
    std::optional<Refusable<std::string>> code;
    registry.create_room(order, std::make_shared<Quota>(),
                         [&](Refusable<std::string> founded) { code = std::move(founded); });
    run_until([&] { return code.has_value(); });
    return must(*code);
}

std::shared_ptr<Client> Client::enter(Node& node, const std::string& code, const std::string& device) {
    return enter(node.registry, std::bind_front(&Node::run_until, &node), code, device);
}

std::shared_ptr<Client> Client::enter(RoomRegistry& registry, Wait wait, const std::string& code,
                                      const std::string& device) {
    auto client = std::make_shared<Client>(std::move(wait));
    client->session_ = std::make_shared<Session>(registry, client);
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
    wait_([&] { return closed || answers_.contains(id); });
    return answers_[id];
}

}  // namespace inquest::service
