#include "trials/shadow.hpp"

#include <boost/json/serialize.hpp>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "support/refusals.hpp"

namespace inquest::trials {
namespace {

// The codec keeps unknown JSON in a form of its own, so texts are compared in that form.
std::string plain(const std::string& json) { return boost::json::serialize(must(decoding::parse(json))); }

}  // namespace

Shadow::Shadow(const content::Library& library, store::Database& database, std::string table)
    : table_(std::move(table)) {
    const auto stored =
        must(decoding::parse(database.run("SELECT document FROM tables WHERE id = ?1", {table_}).at(0).at(0)))
            .as_object();
    const auto text = [&](std::string_view key) { return boost::json::serialize(stored.at(key)); };
    const Game& game = *must(find_game(library.games(), stored.at("game").as_string()));
    MatchConfig config{game.info().rules_version,
                       {text("options")},
                       must(decode<std::vector<PlayerConfig>>(text("players"), "players")),
                       Seed::from_hex(stored.at("seed").as_string()).value()};
    if (stored.contains("carried")) config.carried = Json{text("carried")};
    moments_.push_back(must(game.start(config, must(library.gather(game, config.options)))));
}

const table::Act& Shadow::move(bool endless) {
    if (move_in_flight_) return *move_in_flight_;
    const MatchPtr now = moments_.back();
    const Seat seat = now->waiting().at(acknowledged_ % now->waiting().size());
    Json action = must(now->suggest(seat, "random"));
    if (endless && action.text.starts_with(R"({"type":"accuse")")) action.text = R"({"type":"roll"})";
    const Step step = Move{seat, action};
    moments_.push_back(must(now->after(step)));
    log_.push_back(encode(step).text);
    return move_in_flight_.emplace(table::Act{table_, seat, now->prompt(seat), action});
}

void Shadow::acknowledge() {
    move_in_flight_.reset();
    ++acknowledged_;
}

void Shadow::connected(Seat seat) { seen_[seat] = std::max(seen_[seat], acknowledged_); }

void Shadow::check_shown(const table::SeatView& shown) {
    const Seat seat = shown.seat.value();
    const int events = shown.first_event + std::ssize(must(decoding::parse(shown.events.text)).as_array());
    for (int& moment = seen_[seat]; moment < std::ssize(moments_); ++moment) {
        const Match& match = *moments_[moment];
        if (match.prompt(seat) == shown.prompt && match.event_count(seat) == events &&
            plain(match.view(seat).text) == plain(shown.view.text))
            return;
    }
    throw std::runtime_error(
        fmt::format("seat {} of table {} was shown a game that has gone back or astray", seat, table_));
}

void Shadow::check_stored(store::Database& database) const {
    const auto rows = database.run("SELECT step FROM steps WHERE table_id = ?1 ORDER BY number", {table_});
    if (std::ssize(rows) < acknowledged_ || rows.size() > log_.size())
        throw std::runtime_error(fmt::format("table {} has {} moves stored, and {} acknowledged", table_,
                                             rows.size(), acknowledged_));
    for (std::size_t step = 0; step < rows.size(); ++step) {
        if (plain(rows[step][0]) != plain(log_[step]))
            throw std::runtime_error(
                fmt::format("move {} of table {} is not the one that was made", step, table_));
    }
}

void Shadow::forget_the_past() {
    moments_ = {moments_.back()};
    log_.clear();
}

}  // namespace inquest::trials
