#include "core/game.hpp"

#include <fmt/ranges.h>

#include "core/text.hpp"

namespace inquest {

Refusable<const Game*> find_game(Games games, std::string_view id) {
    std::vector<std::string_view> known;
    for (const Game* game : games) {
        if (known.emplace_back(game->info().id) == id) return game;
    }
    return refuse("There is no game called {}. The games are: {}.", in_quotes(id), fmt::join(known, ", "));
}

Refusable<> check_seat(Seat seat, int seats) {
    if (seat >= 0 && seat < seats) return {};
    if (seats == 1) return refuse("There is no seat {}: the only seat is 0.", seat);
    return refuse("There is no seat {}: the seats are 0 to {}.", seat, seats - 1);
}

Refusable<> check_seat_count(const GameInfo& game, int seats) {
    if (seats >= game.fewest_seats && seats <= game.most_seats) return {};
    if (game.fewest_seats == game.most_seats)
        return refuse("{} takes {} players, not {}.", game.title, game.most_seats, seats);
    return refuse("{} takes {} to {} players, not {}.", game.title, game.fewest_seats, game.most_seats,
                  seats);
}

Refusable<int> find_bot(const std::vector<BotInfo>& bots, std::string_view name) {
    std::vector<std::string_view> known;
    for (const BotInfo& bot : bots) {
        if (known.emplace_back(bot.name) == name) return static_cast<int>(known.size()) - 1;
    }
    return refuse("There is no bot called {}. The bots are: {}.", in_quotes(name), fmt::join(known, ", "));
}

}  // namespace inquest
