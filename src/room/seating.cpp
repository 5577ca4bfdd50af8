#include "room/seating.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace inquest::room {
namespace {

constexpr std::array<std::string_view, most_seats> bot_names{"Cogwheel", "Tock",   "Gimbal", "Sprocket",
                                                             "Ratchet",  "Dynamo", "Pinion", "Valve"};

bool is_vacant(const Chair& chair) { return chair.members.empty(); }

// A bot's seat if there is one, and otherwise a new seat if the game has room.
std::optional<Seat> make_space(Room& room, const GameInfo& game) {
    const auto vacant = std::ranges::find_if(room.chairs, is_vacant);
    const Seat seat = static_cast<Seat>(vacant - room.chairs.begin());
    if (seat == game.most_seats) return std::nullopt;
    if (vacant == room.chairs.end()) room.chairs.push_back(new_chair(room, game));
    return seat;
}

// Pairs form from the end of the table, so the host's seat is the last to be shared.
std::optional<Seat> seat_to_share(const Room& room) {
    for (Seat seat = static_cast<Seat>(room.chairs.size()) - 1; seat >= 0; --seat) {
        if (room.chairs[seat].members.size() == 1) return seat;
    }
    return std::nullopt;
}

void drop_seats_that_no_bot_can_play(Room& room, const Game& game) {
    const auto people = std::ssize(room.chairs) - std::ranges::count_if(room.chairs, is_vacant);
    if (game.info().people_only && people >= game.info().fewest_seats) std::erase_if(room.chairs, is_vacant);
}

void restore(Room& room, const EarlierSetup& setup, const GameInfo& game) {
    room.options = setup.options;
    for (const Chair& earlier : setup.chairs) {
        if (is_vacant(earlier) && room.chairs.size() < setup.chairs.size()) {
            room.chairs.push_back(new_chair(room, game));
            room.chairs.back().bot.level = earlier.bot.level;
        } else if (const auto same = std::ranges::find(room.chairs, earlier.members, &Chair::members);
                   !is_vacant(earlier) && same != room.chairs.end()) {
            same->pick = earlier.pick;
        }
    }
}

}  // namespace

Chair new_chair(const Room& room, const GameInfo& game) {
    const auto unused = [&](std::string_view name) {
        return std::ranges::none_of(room.chairs, [&](const Chair& chair) { return chair.bot.name == name; });
    };
    return Chair{.bot = {game.usual_bot, std::string(*std::ranges::find_if(bot_names, unused))}};
}

void seat_member(Room& room, MemberId member, std::optional<Seat> seat) {
    for (Chair& chair : room.chairs) {
        if (std::erase(chair.members, member) == 0 || !chair.members.empty()) continue;
        chair.by_bot = true;
        if (!room.table) chair.pick = {};
    }
    if (!seat) return;
    room.chairs[*seat].members.push_back(member);
    room.chairs[*seat].by_bot = false;
}

void seat_the_waiting(Draft& draft, Room& room, const Game& game) {
    for (const MemberId member : std::exchange(room.waiting, {})) {
        const auto held = room.seat_of(member);
        if (held && room.chairs[*held].members.size() == 1) continue;
        if (const auto own = make_space(room, game.info())) {
            seat_member(room, member, own);
            continue;
        }
        room.waiting.push_back(member);
        if (const auto shared = held ? std::nullopt : seat_to_share(room)) {
            draft.announce(fmt::format("{} shares a seat with {}.", room.member(member)->name,
                                       room.member(room.chairs[*shared].members.front())->name));
            seat_member(room, member, shared);
        }
    }
    drop_seats_that_no_bot_can_play(room, game);
}

void unseat_leaver(Draft& draft, Room& room, MemberId leaver, const Game& game) {
    const auto seat = room.seat_of(leaver);
    seat_member(room, leaver, std::nullopt);
    std::erase(room.waiting, leaver);
    if (room.table) return;
    const bool spare = std::ssize(room.chairs) > game.info().usual_seats;
    if (seat && spare && is_vacant(room.chairs[*seat])) room.chairs.erase(room.chairs.begin() + *seat);
    seat_the_waiting(draft, room, game);
}

void change_game(Draft& draft, Room& room, const Game& game, bool as_before) {
    const GameInfo& info = game.info();
    std::erase_if(room.earlier_setups, [&](const EarlierSetup& setup) { return setup.game == room.game; });
    room.earlier_setups.push_back({room.game, std::exchange(room.options, {}), room.chairs});
    room.game = info.id;
    for (const Chair& chair : std::exchange(room.chairs, {})) {
        if (is_vacant(chair)) continue;
        if (std::ssize(room.chairs) < info.most_seats) {
            room.chairs.push_back(new_chair(room, info));
            room.chairs.back().members = chair.members;
            room.chairs.back().by_bot = false;
            continue;
        }
        for (const MemberId member : chair.members) {
            if (std::ranges::count(room.waiting, member) == 0) room.waiting.push_back(member);
        }
    }
    seat_the_waiting(draft, room, game);
    const auto earlier = std::ranges::find(room.earlier_setups, info.id, &EarlierSetup::game);
    const bool restored = as_before && earlier != room.earlier_setups.end();
    if (restored) restore(room, *earlier, info);
    const int wanted = room.chairs.size() > 1 || restored ? info.fewest_seats : info.usual_seats;
    while (std::ssize(room.chairs) < wanted) room.chairs.push_back(new_chair(room, info));
}

}  // namespace inquest::room
