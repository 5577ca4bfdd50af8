// Random text is seldom a well-formed move, so this takes real moves and bends their values.

#include "core/decode.hpp"
#include "fuzz/targets/targets.hpp"
#include "support/refusals.hpp"

namespace inquest::fuzz {
namespace {

class Dice {
public:
    explicit Dice(std::string_view bytes) : bytes_(bytes) {}

    bool has_more() const { return !bytes_.empty(); }
    int roll() {
        if (bytes_.empty()) return 0;
        const unsigned char byte = bytes_.front();
        bytes_.remove_prefix(1);
        return byte;
    }
    auto pick(const auto& items) {
        const int high = roll();
        return items[(high * 256 + roll()) % items.size()];
    }

private:
    std::string_view bytes_;
};

struct Played {
    const Game* game;
    std::vector<MatchPtr> moments;
    std::vector<Json> actions;
};

Played play(const Game& game) {
    constexpr int deals = 3;
    constexpr int most_moves = 150;
    Played played{&game};
    const Json options = must(game.complete_options({}));
    for (int deal = 0; deal < deals; ++deal) {
        const Seed seed = Seed::from_number(deal);
        const MatchConfig config{game.info().rules_version, options,
                                 std::vector<PlayerConfig>(game.info().usual_seats, {true}), seed};
        MatchPtr match = must(game.start(config, must(loader().latest()->gather(game, options, seed))));
        for (int move = 0; move < most_moves && !match->result(); ++move) {
            const Seat seat = match->waiting().front();
            played.moments.push_back(match);
            played.actions.push_back(must(match->suggest(seat, game.bots().front().name)));
            match = must(match->after(Move{seat, played.actions.back()}));
        }
    }
    return played;
}

void bend(boost::json::value& value, Dice& dice) {
    constexpr std::array extremes{std::numeric_limits<int>::min(), -1, 64, 256, 65'536,
                                  std::numeric_limits<int>::max()};
    if (auto* members = value.if_object()) {
        for (auto& member : *members) bend(member.value(), dice);
    } else if (auto* items = value.if_array()) {
        const boost::json::value filler = items->empty() ? boost::json::value(0) : items->back();
        if (dice.roll() % 4 == 1) items->resize(dice.roll() % 12, filler);
        for (auto& item : *items) bend(item, dice);
    } else if (value.is_number()) {
        const int way = dice.roll() % 4;
        if (way == 1) value = dice.roll();
        if (way == 2) value = dice.pick(extremes);
    } else if (value.is_bool()) {
        value = value.get_bool() != (dice.roll() % 2 == 1);
    }
}

}  // namespace

void try_moves(std::string_view input) {
    static const std::vector<Played> games = [] {
        std::vector<Played> all;
        for (const Game* game : loader().games()) all.push_back(play(*game));
        return all;
    }();
    Dice dice(input);
    const Played& played = games[dice.roll() % games.size()];
    MatchPtr match = dice.pick(played.moments);
    while (dice.has_more() && !match->result()) {
        const Seat seat = dice.pick(match->waiting());
        const Json model = dice.roll() % 2 == 0 ? must(match->suggest(seat, played.game->bots().front().name))
                                                : dice.pick(played.actions);
        auto action = must(decoding::parse(model.text));
        bend(action, dice);
        if (const auto next = match->after(Move{seat, decoding::raw(action)}); accepted(next))
            match = play_on(*played.game, *next);
    }
}

}  // namespace inquest::fuzz
