#include "trials/party.hpp"

#include <algorithm>

#include "catalogue/games.hpp"
#include "core/crypto.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/variant.hpp"
#include "store/store.hpp"
#include "support/refusals.hpp"

namespace inquest::trials {

using namespace std::chrono_literals;

Venue::Venue(const std::string& data)
    : library(content::Library::bundled(all_games())), database(store::open_database(data)) {}

void Venue::run_for(Clock::duration time) {
    loop.post_at(Clock::now() + time, [this] { loop.stop(); });
    loop.run();
}

void Venue::run_until(const std::function<bool()>& condition) {
    for (const auto deadline = Clock::now() + 5min; !condition(); run_for(2ms)) {
        if (Clock::now() > deadline) throw std::runtime_error("play has stalled");
    }
}

Party::Party(Venue& venue, std::string game, const Json& options) : venue_(venue), game_(std::move(game)) {
    for (Player& player : players_) player.key = random_token();
    const room::NewRoom order{
        .key = players_[0].key, .host = {"Player 0", "fox"}, .game = game_, .options = options};
    code_ =
        must(decoding::parse(post(venue.ports[0], "/api/rooms", encode(order).text))).at("code").as_string();
    for (Seat seat = 0; seat < players; ++seat) connect(seat);
}

bool Party::everyone_is_in() const { return std::ranges::all_of(players_, &Player::is_in); }

void Party::connect(Seat seat) {
    Player& player = players_[seat];
    const auto on_close = [this, seat] {
        players_[seat].is_in = false;
        sent_at_.reset();
        venue_.loop.post_at(Clock::now() + 10ms, [this, seat] { connect(seat); });
    };
    const int port = venue_.ports[(seat + player.attempts++) % venue_.ports.size()];
    player.link = Link::open(venue_.loop, port, {std::bind_front(&Party::receive, this, seat), on_close});
    player.table.clear();
    if (shadow_) shadow_->connected(seat);
    ask(seat, "enter", room::Enter{code_, player.key});
}

void Party::ask(Seat seat, const std::string& id, const room::Request& request) {
    players_[seat].link->send(encode(room::ClientMessage{id, request}).text);
}

void Party::keep_time(Clock::time_point due) {
    due_ = due;
    venue_.loop.post_at(due, [this, due] {
        if (due != due_) return;
        take_turn();
        keep_time(std::max(due + venue_.pace, Clock::now()));
    });
}

// Nothing is sent again until everyone is back, so that a lost move cannot be made good unnoticed.
void Party::take_turn() {
    if (!venue_.playing || !is_seated() || sent_at_) return;
    sent_at_ = Clock::now();
    if (shadow_->is_over()) return ask(0, "start after " + shadow_->table(), room::Start{});
    const room::Act& act = shadow_->move(venue_.under_load);
    ask(act.seat, std::to_string(shadow_->acknowledged()), act);
}

void Party::receive(Seat seat, std::string_view message) {
    // Decoding every view would cost the driver more than the server.
    if (venue_.under_load && message.find(R"("type":"done")") == std::string_view::npos &&
        message.find(R"("type":"refused")") == std::string_view::npos && !players_[seat].table.empty())
        return;
    for (const room::Update& update : must(decode<room::ServerMessage>(message, "message"))) {
        match(
            update, [&](const room::Done& done) { answered(seat, done.id); },
            [&](const room::Refused& refused) {
                throw std::runtime_error(fmt::format("{}: {}", game_, refused.reason));
            },
            [&](const room::Dismissed& dismissed) { throw std::runtime_error(dismissed.reason); },
            [&](const room::TableOpened& table) { opened(seat, table.table); },
            [&](const room::SeatView& view) {
                if (!venue_.under_load && players_[seat].table == shadow_->table())
                    shadow_->check_shown(view);
            },
            [](const auto&) {});
    }
}

void Party::answered(Seat seat, const std::string& id) {
    // The joiner's node may not have heard yet that the host is there.
    if (id == "join") return ask(0, fmt::format("admit {}", seat), room::Admit{seat});
    if (const bool admitted = id.starts_with("admit"); admitted || id == "enter") {
        players_[seat].is_in = true;
        joined_ += admitted ? 1 : 0;
        if (shadow_ || !everyone_is_in()) return;
        // One at a time, so that they take the seats in order.
        if (joined_ < players)
            return ask(joined_, "join", room::Join{fmt::format("Player {}", joined_), "fox"});
        return ask(0, "start", room::Start{});
    }
    if (id != std::to_string(shadow_->acknowledged()) || players_[seat].table != shadow_->table()) return;
    shadow_->acknowledge();
    if (venue_.under_load) shadow_->forget_the_past();
    ++venue_.moves;
    if (sent_at_) venue_.waits.push_back(Clock::now() - *std::exchange(sent_at_, std::nullopt));
}

void Party::opened(Seat seat, const std::string& table) {
    players_[seat].table = table;
    if (finished_.contains(table) || (shadow_ && shadow_->table() == table)) return;
    if (shadow_) {
        if (!shadow_->is_over()) throw std::runtime_error("a game was replaced before it was over");
        check_stored();
        finished_.insert(shadow_->table());
    }
    shadow_.emplace(venue_.library, *venue_.database, table);
    sent_at_.reset();
}

}  // namespace inquest::trials
