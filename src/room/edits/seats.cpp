#include <utility>

#include "room/edits/edits.hpp"
#include "room/seating.hpp"

namespace inquest::room {
namespace {

Refusable<> check_chair(const Room& room, Seat seat) { return check_seat(seat, std::ssize(room.chairs)); }

Refusable<> check_holder_or_host(const Room& room, const Sender& sender, Seat seat) {
    if (room.holds(sender.device, seat)) return {};
    return check_host(room, sender).and_then([&] { return check_chair(room, seat); });
}

Refusable<> check_lobby(const Room& room) {
    if (!room.table) return {};
    return refuse("That can change only between games.");
}

// The room's game, if the sender may rearrange the room now.
Refusable<const Game*> arrangeable_game(const Room& room, const Sender& sender) {
    return check_host(room, sender).and_then([&] { return check_lobby(room); }).and_then([&] {
        return game_of(room, sender);
    });
}

}  // namespace

Refusable<const Game*> game_of(const Room& room, const Sender& sender) {
    return find_game(sender.content.games, room.game);
}

Refusable<> edit(Draft& draft, const Sender& sender, const Sit& sit) {
    Room room = *draft.state.room;
    const bool watcher = room.watcher(sit.member) != nullptr;
    if (room.member(sit.member) == nullptr && !watcher) return refuse("That player has left.");
    if (auto real = check_chair(room, sit.seat.value_or(0)); !real) return real;
    if (watcher && !room.has_member_on(sender.device))
        return refuse("Only a member of the room can seat you.");
    const bool secrets = draft.state.has_secrets();
    const bool harmless = !sit.seat || (!secrets && room.chairs[*sit.seat].members.empty());
    if (auto host = check_host(room, sender);
        !host && !(harmless && (watcher || room.is_on(sender.device, sit.member))))
        return host;
    if (watcher && !sit.seat) return {};
    if (auto in = watcher ? let_in(room, sit.member) : Refusable<>(); !in) return in;
    const auto game = game_of(room, sender);
    if (!game) return refusal_of(game);
    // Someone who is moved from one shared seat to another is still waiting for their own.
    if (!sit.seat || room.chairs[*sit.seat].members.empty()) std::erase(room.waiting, sit.member);
    seat_member(room, sit.member, sit.seat);
    if (!room.table) seat_the_waiting(draft, room, **game);
    // Whoever sits down sees that seat's secrets, so everyone is told.
    if (secrets) {
        const std::string& name = room.member(sit.member)->name;
        draft.announce(sit.seat ? fmt::format("{} now sits in seat {}.", name, *sit.seat + 1)
                                : fmt::format("{} is now watching.", name));
    }
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const HandSeat& hand) {
    Room room = *draft.state.room;
    if (auto may = check_holder_or_host(room, sender, hand.seat); !may) return may;
    Chair& chair = room.chairs[hand.seat];
    if (chair.members.empty()) return refuse("Nobody sits there. Seat someone first.");
    if (chair.by_bot == hand.to_bot) return {};
    chair.by_bot = hand.to_bot;
    const std::string& name = room.member(chair.members.front())->name;
    if (!hand.to_bot) {
        draft.announce(fmt::format("{} is playing again.", name));
    } else if (game_of(room, sender)
                   .map([](const Game* game) { return game->info().people_only; })
                   .value_or(false)) {
        draft.announce(fmt::format("The team carries on without {}.", name));
    } else {
        draft.announce(fmt::format("A bot is playing for {}.", name));
    }
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const SetBot& set) {
    Room room = *draft.state.room;
    const auto name = check_host(room, sender)
                          .and_then([&] { return check_chair(room, set.seat); })
                          .and_then([&] { return game_of(room, sender); })
                          .and_then([&](const Game* game) { return find_bot(game->bots(), set.bot.level); })
                          .and_then([&](int /*strength*/) { return tidy_name(set.bot.name); });
    if (!name) return refusal_of(name);
    Chair& chair = room.chairs[set.seat];
    // Scores are kept by level, so it must be the same from first move to last.
    if (draft.state.in_play() && chair.bot.level != set.bot.level)
        return refuse("A bot's level can change only between games.");
    chair.bot = {set.bot.level, *name};
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const SetPick& set) {
    Room room = *draft.state.room;
    const auto pick = check_holder_or_host(room, sender, set.seat)
                          .and_then([&] { return check_lobby(room); })
                          .and_then([&] { return game_of(room, sender); })
                          .and_then([&](const Game* game) { return game->complete_pick(set.pick); });
    if (!pick) return refusal_of(pick);
    room.chairs[set.seat].pick = *pick;
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const AddSeat& /*add*/) {
    Room room = *draft.state.room;
    const auto game = arrangeable_game(room, sender);
    if (!game) return refusal_of(game);
    if (auto fits = check_seat_count((*game)->info(), std::ssize(room.chairs) + 1); !fits) return fits;
    room.chairs.push_back(new_chair(room, (*game)->info()));
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const RemoveSeat& remove) {
    Room room = *draft.state.room;
    const auto game = arrangeable_game(room, sender);
    if (!game) return refusal_of(game);
    if (auto real = check_chair(room, remove.seat); !real) return real;
    if (auto fits = check_seat_count((*game)->info(), std::ssize(room.chairs) - 1); !fits) return fits;
    room.chairs.erase(room.chairs.begin() + remove.seat);
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const SetPace& set) {
    Room room = *draft.state.room;
    if (auto host = check_host(room, sender); !host) return host;
    room.pace = set.pace;
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const Configure& configure) {
    Room room = *draft.state.room;
    if (auto may = arrangeable_game(room, sender); !may) return refusal_of(may);
    const auto game = find_game(sender.content.games, configure.game);
    if (!game) return refusal_of(game);
    if (configure.game != room.game) change_game(draft, room, **game, !configure.options);
    const auto options = (*game)->complete_options(configure.options.value_or(room.options));
    if (!options) return refusal_of(options);
    room.options = *options;
    return draft.save_room(std::move(room));
}

}  // namespace inquest::room
