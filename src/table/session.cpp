#include "table/session.hpp"

#include <regex>

#include "core/crypto.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "core/variant.hpp"
#include "table/edits.hpp"
#include "table/metrics.hpp"
#include "table/run_errand.hpp"

namespace inquest::table {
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

// A move's receipt is its entry in the table's log, which saves a write.
template <class Edit>
std::optional<store::ReceiptRow> find_receipt(store::Store& store, const std::string& room,
                                              const Edit& request, const std::string& name) {
    if constexpr (std::is_same_v<Edit, Act>) {
        const bool counted = is_printable_ascii(request.table) && store.has_step(request.table, name);
        return counted ? std::optional(store::ReceiptRow{}) : std::nullopt;
    } else {
        return store.receipt(room, name);
    }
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
    send(Refused{id_in(message), refusal.reason});
}

void Session::take(std::string_view message) {
    const auto decoded = decode<ClientMessage>(message, "message");
    if (!decoded) return reply(id_in(message), refusal_of(decoded));
    const std::string& id = decoded->id;
    if (id.empty() || id.size() > longest_id || !is_printable_ascii(id))
        return reply(id_in(message),
                     refuse("An id has 1 to {} characters, all printable ASCII.", longest_id));
    if (!room_ && !is<Enter>(decoded->request)) return reply(id, refuse("Enter a room first."));
    std::visit([&](const auto& request) { handle(id, request); }, decoded->request);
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

void Session::show(const RoomState& state, const Online& online) {
    if (state.room->bars(device_))
        return dismiss({"The host has removed you from this room.", Dismissal::removed});
    if (peer_.expired()) return;
    feed_.catch_up(state, device_, online, unsent_);
    if (unanswered_ == 0) return flush();
    // An answer most likely follows at once, and can share the message.
    hub_.services().loop.post([self = shared_from_this()] { self->flush(); });
}

void Session::dismiss(const Dismissed& why) {
    send(why);
    if (const auto peer = std::exchange(peer_, {}).lock()) peer->close();
}

void Session::handle(const std::string& id, const Ping& /*ping*/) { reply(id, std::nullopt); }

void Session::handle(const std::string& id, const AskHint& ask) {
    consult(id, ask.seat, [ask](const Match& match) { return match.hint(ask.seat); });
}

void Session::handle(const std::string& id, const AskReview& /*ask*/) {
    consult(id, spectator, [](const Match& match) { return match.review(); });
}

template <class Edit>
void Session::handle(const std::string& id, const Edit& request) {
    if (device_.empty()) return reply(id, refuse("This screen can only watch."));
    const std::string secret = digest(key_ + encode(ClientMessage{id, request}).text);
    const Sender sender{device_, digest(secret), hub_.services().loader, room_->host_is_away(),
                        room_->online()};
    const auto apply = [sender, request](Draft& draft) -> Refusable<> {
        if (draft.state.room->bars(sender.device)) return refuse("This screen can only watch.");
        if (auto edited = edit(draft, sender, request); !edited) return edited;
        if constexpr (!std::is_same_v<Edit, Act>) {
            draft.writes.emplace_back(store::ReceiptRow{draft.state.room->code, sender.request,
                                                        draft.reply ? draft.reply->text : ""});
        }
        return {};
    };
    const auto answer = [self = shared_from_this(), id, secret, asked = Loop::Clock::now()](Outcome outcome) {
        if constexpr (std::is_same_v<Edit, Act>) metrics().moves.add(Loop::Clock::now() - asked);
        if (std::is_same_v<Edit, OfferMove> && outcome) outcome = encode(secret);
        self->reply(id, outcome);
    };
    const auto recall = [room = room_->code(), request, name = sender.request](store::Store& store) {
        return find_receipt(store, room, request, name);
    };
    room_->submit(
        {apply, answer, std::is_same_v<Edit, Start> ? visitor_ : nullptr, recall, std::is_same_v<Edit, Act>});
}

// The match is picked up in the room's queue, and then thought about on a worker while the room goes on.
void Session::consult(const std::string& id, Viewer viewer,
                      std::function<Refusable<Json>(const Match&)> question) {
    const auto match = std::make_shared<MatchPtr>();
    const auto pick_up = [match, viewer, device = device_,
                          online = room_->online()](Draft& draft) -> Refusable<> {
        if (!draft.state.room->has_member_among(*online))
            return refuse("You can see that only while one of the room's players is here.");
        if (!draft.state.table) return refuse("No game is on the table.");
        if (viewer && !draft.state.room->holds(device, *viewer)) return refuse("That is not your seat.");
        *match = draft.state.table->match;
        return {};
    };
    room_->submit(
        {pick_up, [=, self = shared_from_this()](const Outcome& allowed) {
             if (!allowed) return self->reply(id, allowed);
             run_errand<std::optional<Json>>(
                 self->hub_.services().loop, self->visitor_, [=]() -> Outcome { return question(**match); },
                 [=](const Outcome& outcome) { self->reply(id, outcome); }, self->ended_.get_token());
         }});
}

void Session::reply(const std::string& id, const Outcome& outcome) {
    --unanswered_;
    send(outcome ? Update{Done{id, *outcome}} : Update{Refused{id, outcome.error().reason}});
    if (winding_up_) wind_up();
}

void Session::send(Update update) {
    unsent_.push_back(std::move(update));
    flush();
}

void Session::flush() {
    const ServerMessage updates = std::exchange(unsent_, {});
    if (const auto peer = peer_.lock(); peer && !updates.empty()) peer->send(encode(updates).text);
}

}  // namespace inquest::table
