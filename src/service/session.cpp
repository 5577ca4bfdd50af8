#include "service/session.hpp"

#include <regex>

#include "core/crypto.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "core/variant.hpp"
#include "room/changes.hpp"

namespace inquest::service {
namespace {

constexpr std::size_t longest_id = 64;
constexpr int most_unanswered = 64;

// A malformed request is still answered by its id, where it has one. In text that is not JSON, such as half
// of an emoji, the id is found only if it comes first.
std::string id_in(std::string_view message) {
    if (const auto json = decoding::parse(message)) {
        const auto* id = json->is_object() ? json->get_object().if_contains("id") : nullptr;
        return id != nullptr && id->is_string() ? valid_utf8(id->get_string().subview(0, longest_id)) : "";
    }
    static const std::regex opening(R"re(^\s*\{\s*"id"\s*:\s*"([^"\\]*)")re");
    const std::string start(message.substr(0, 2 * longest_id));
    std::smatch found;
    return std::regex_search(start, found, opening) ? valid_utf8(found.str(1)) : "";
}

// `table` is given for a move, whose receipt is its entry in that table's log.
std::optional<store::ReceiptRow> find_receipt(store::Store& store, const std::string& room,
                                              const std::optional<std::string>& table,
                                              const std::string& request) {
    if (!table) return store.receipt(room, request);
    const bool counted = is_printable_ascii(*table) && store.has_step(*table, request);
    return counted ? std::optional(store::ReceiptRow{}) : std::nullopt;
}

}  // namespace

void Session::receive(std::string_view message) {
    if (winding_up_) return;
    if (unanswered_ >= most_unanswered)
        return turn_down(message, {"Too many requests at once. Wait for the answers."});
    ++unanswered_;
    if (!held_) return take(message);
    held_->emplace_back(message);
}

void Session::turn_down(std::string_view message, const Refusal& refusal) {
    send(room::Refused{id_in(message), refusal.reason});
}

void Session::take(std::string_view message) {
    const auto decoded = decode<room::ClientMessage>(message, "message");
    if (!decoded) return reply(id_in(message), refusal_of(decoded));
    const std::string& id = decoded->id;
    if (id.empty() || id.size() > longest_id || !is_printable_ascii(id))
        return reply(id_in(message),
                     refuse("An id has 1 to {} characters, all printable ASCII.", longest_id));
    if (!room_ && !is<room::Enter>(decoded->request)) return reply(id, refuse("Enter a room first."));
    match(
        decoded->request, [&](const room::Enter& request) { enter(id, request); },
        [&](const room::Ping& /*ping*/) { reply(id, std::nullopt); },
        [&](const room::AskHint& ask) {
            consult(id, ask.seat, [ask](const Match& match) { return match.hint(ask.seat); });
        },
        [&](const room::AskReview& /*ask*/) { consult(id, spectator, &Match::review); },
        [&](const auto& /*request*/) { change(*decoded); });
}

void Session::wind_up() {
    winding_up_ = true;
    if (const auto peer = peer_.lock(); peer && unanswered_ == 0) peer->close();
}

void Session::end() {
    peer_.reset();
    ended_.request_stop();
    if (const auto room = std::exchange(room_, nullptr)) room->unsubscribe(*this);
}

void Session::show(const room::RoomState& state, const room::Online& online) {
    if (state.room->bars(device_))
        return dismiss({"The host has removed you from this room.", room::Dismissal::removed});
    if (peer_.expired()) return;
    feed_.catch_up(state, device_, online, unsent_);
    if (unanswered_ == 0) return flush();
    // An answer most likely follows at once, and can share the message.
    registry_.context().executor.post([self = shared_from_this()] { self->flush(); });
}

void Session::dismiss(const room::Dismissed& why) {
    send(why);
    if (const auto peer = std::exchange(peer_, {}).lock()) peer->close();
}

void Session::change(const room::ClientMessage& message) {
    if (device_.empty()) return reply(message.id, refuse("This screen can only watch."));
    const Context& context = registry_.context();
    const room::Request& request = message.request;
    const std::string secret = digest(key_ + encode(message).text);
    const room::Sender sender{device_, digest(secret), context.content(), room_->host_is_away(),
                              room_->online()};
    const auto* act = std::get_if<room::Act>(&request);

    LiveRoom::Job job{.is_move = act != nullptr};
    job.edit = [sender, request](room::Draft& draft) { return room::apply_request(draft, sender, request); };
    job.done = [self = shared_from_this(), &context, id = message.id, is_move = job.is_move,
                asked = context.executor.now(),
                pass = is<room::OfferMove>(request) ? std::optional(encode(secret))
                                                    : std::nullopt](const Outcome& outcome) {
        if (is_move) context.observer.time_move(context.executor.now() - asked);
        self->reply(id, outcome && pass ? pass : outcome);
    };
    if (is<room::Start>(request)) job.slow_for = quota_;
    job.find_receipt =
        [room = room_->code(), table = act != nullptr ? std::optional(act->table) : std::nullopt,
         name = sender.request](store::Store& store) { return find_receipt(store, room, table, name); };
    room_->submit(std::move(job));
}

// The match is picked up in the room's queue, and then thought about on a worker while the room goes on.
void Session::consult(const std::string& id, Viewer viewer,
                      std::function<Refusable<Json>(const Match&)> question) {
    const auto match = std::make_shared<MatchPtr>();
    const auto pick_up = [match, viewer, device = device_,
                          online = room_->online()](room::Draft& draft) -> Refusable<> {
        if (!draft.state.room->has_member_among(*online))
            return refuse("You can see that only while one of the room's players is here.");
        if (!draft.state.table) return refuse("No game is on the table.");
        if (viewer && !draft.state.room->holds(device, *viewer)) return refuse("That is not your seat.");
        *match = draft.state.table->match;
        return {};
    };
    room_->submit({pick_up, [=, self = shared_from_this()](const Outcome& allowed) {
                       if (!allowed) return self->reply(id, allowed);
                       self->registry_.context().compute_for<std::optional<Json>>(
                           self->quota_, [=]() -> Outcome { return question(**match); },
                           [=](const Outcome& outcome) { self->reply(id, outcome); },
                           self->ended_.get_token());
                   }});
}

void Session::reply(const std::string& id, const Outcome& outcome) {
    --unanswered_;
    send(outcome ? room::Update{room::Done{id, *outcome}}
                 : room::Update{room::Refused{id, outcome.error().reason}});
    if (winding_up_) wind_up();
}

void Session::send(room::Update update) {
    unsent_.push_back(std::move(update));
    flush();
}

void Session::flush() {
    const room::ServerMessage updates = std::exchange(unsent_, {});
    if (const auto peer = peer_.lock(); peer && !updates.empty()) peer->send(encode(updates).text);
}

}  // namespace inquest::service
