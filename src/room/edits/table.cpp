#include <algorithm>

#include "core/crypto.hpp"
#include "core/encode.hpp"
#include "room/documents.hpp"
#include "room/edits/edits.hpp"
#include "room/seating.hpp"

namespace inquest::room {
namespace {

// Scores are kept by the strongest bot that had a seat of its own.
std::string level_of(const Room& room, const Game& game) {
    std::string level = "friends";
    for (const BotInfo& bot : game.bots()) {
        const auto plays = [&](const Chair& chair) {
            return chair.members.empty() && chair.bot.level == bot.name;
        };
        if (std::ranges::any_of(room.chairs, plays)) level = bot.name;
    }
    return level;
}

void record_scores(Draft& draft, const Game& game, const Result& result) {
    const Room& room = *draft.state.room;
    if (room.trial_of) return;
    const std::string level = level_of(room, game);
    for (const Member& member : room.members) {
        const auto seat = room.seat_of(member.id);
        if (!seat || room.chairs[*seat].by_bot) continue;
        const int won = static_cast<int>(std::ranges::count(result.winners, *seat));
        const int wrong = static_cast<int>(std::ranges::count(result.wrong_accusers, *seat));
        draft.writes.emplace_back(
            store::ScoreRow{member.device, member.name, room.game, level, won, 1 - won, wrong});
        const ResultDocument document{won > 0, result.score, result.case_title};
        draft.writes.emplace_back(store::ResultRow{member.device, member.name, *room.table, room.game, level,
                                                   encode(document).text});
    }
}

void clear_table(Draft& draft, Room& room, const Game& game) {
    draft.state.team_notes.erase(*room.table);
    room.table.reset();
    room.former_players.clear();
    seat_the_waiting(draft, room, game);
}

std::vector<std::string> recent_parts(const Room& room) {
    std::vector<std::string> all;
    for (const auto& [game, parts] : room.generated) {
        if (game == room.game) all.insert(all.end(), parts.begin(), parts.end());
    }
    return all;
}

void remember_parts(Room& room, const Work& work) {
    constexpr int most_cases = 10;
    if (work.parts.empty()) return;
    if (std::ranges::count(room.generated, room.game, &GeneratedCase::game) >= most_cases)
        room.generated.erase(std::ranges::find(room.generated, room.game, &GeneratedCase::game));
    room.generated.push_back({room.game, work.parts});
}

}  // namespace

Refusable<> check_table(const RoomState& state, const std::string& id) {
    if (state.table && state.table->id == id) return {};
    return refuse("That game is no longer on the table.");
}

Refusable<> check_own_seat(const RoomState& state, const Sender& sender, const std::string& table,
                           Seat seat) {
    if (!state.room->holds(sender.device, seat)) return refuse("That is not your seat.");
    return check_table(state, table);
}

Refusable<> edit(Draft& draft, const Sender& sender, const Start& /*start*/) {
    Room room = *draft.state.room;
    if (auto host = check_host(room, sender); !host) return host;
    if (draft.state.in_play()) return refuse("A game is being played. Finish it, or end it first.");
    const auto game = game_of(room, sender);
    if (!game) return refusal_of(game);
    // A room that an earlier version set up lacks any option added since.
    const auto options = (*game)->complete_options(room.options);
    if (!options) return refusal_of(options);
    room.options = *options;
    const auto library = sender.content.library();
    const auto works = library->gather(**game, room.options, Seed::from_system(), recent_parts(room));
    if (!works) return refusal_of(works);
    for (const Work& work : *works) remember_parts(room, work);

    if (room.table) clear_table(draft, room, **game);
    room.table = random_token();
    const std::vector<WorkName> names = *(*game)->needs(room.options);
    const auto carried =
        names.empty() ? std::optional<Json>() : open_chapter(room, draft.state, *library, names.front());
    if (!carried) return refusal_of(carried);
    MatchConfig config{(*game)->info().rules_version, room.options, {}, Seed::from_system(), *carried};
    for (const Chair& chair : room.chairs) config.players.push_back({!chair.by_bot, chair.pick});
    const auto match = (*game)->start(config, *works);
    if (!match) return refusal_of(match);

    save_table(draft.writes, room, config, *works);
    draft.state.table = Table{*room.table, *match};
    draft.state.fault.reset();
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const CloseTable& /*close*/) {
    Room room = *draft.state.room;
    if (auto host = check_host(room, sender); !host) return host;
    if (draft.state.in_play()) draft.announce("The host ended the game.");
    const auto game = game_of(room, sender);
    if (!game) return refusal_of(game);
    if (room.table) clear_table(draft, room, **game);
    draft.state.table.reset();
    draft.state.fault.reset();
    return draft.save_room(std::move(room));
}

Refusable<> edit(Draft& draft, const Sender& sender, const Act& act) {
    if (auto own = check_own_seat(draft.state, sender, act.table, act.seat); !own) return own;
    if (draft.state.room->chairs[act.seat].by_bot)
        return refuse("A bot is playing this seat. Take it back first.");
    if (auto same = act.seen ? check_unchanged(draft.state, *act.seen) : Refusable<>(); !same) return same;
    return make_move(draft, sender.content.games, act, sender.request);
}

Refusable<> make_move(Draft& draft, Games games, const Act& act, const std::string& request) {
    if (auto current = check_table(draft.state, act.table); !current) return current;
    if (act.prompt != draft.state.table->match->prompt(act.seat))
        return refuse("The game has moved on since you chose that.");
    if (auto taken = draft.take_step(Move{act.seat, act.action}, request); !taken) return taken;
    const auto result = draft.state.table->match->result();
    if (!result) return {};
    record_scores(draft, **find_game(games, draft.state.room->game), *result);
    Room room = *draft.state.room;
    room.finished_table = room.table;
    return close_chapter(draft, room, *result).and_then([&] { return draft.save_room(std::move(room)); });
}

}  // namespace inquest::room
