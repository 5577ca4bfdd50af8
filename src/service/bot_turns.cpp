#include "service/bot_turns.hpp"

#include <algorithm>

#include "service/live_room.hpp"

namespace inquest::service {
namespace {

using namespace std::chrono_literals;

constexpr auto pause_after_fault = 5s;
constexpr auto overdue = 4s;

std::chrono::milliseconds pause_at(room::Pace pace) {
    if (pace == room::Pace::relaxed) return 1300ms;
    return pace == room::Pace::brisk ? 550ms : 60ms;
}

// Bots must not use up a story while nobody is playing it, however long that lasts.
bool waits_for_people(const room::Room& room, Games games) {
    return std::ranges::all_of(room.chairs, &room::Chair::by_bot) &&
           (room.campaign_in_play() != nullptr || (*find_game(games, room.game))->info().people_only);
}

// The game may have moved on while the bot thought, and then there is nothing to do.
Refusable<> move_if_still_asked(room::Draft& draft, Games games, room::Act act,
                                const Refusable<Json>& action) {
    const room::RoomState& state = draft.state;
    if (!state.table || state.table->id != act.table || !state.room->chairs[act.seat].by_bot ||
        state.table->match->prompt(act.seat) != act.prompt)
        return {};
    const auto made = action.and_then([&](const Json& chosen) {
        act.action = chosen;
        return room::make_move(draft, games, act, "");
    });
    return made ? made : report_fault("A bot could not move: " + made.error().reason);
}

}  // namespace

void BotTurns::wake() {
    const room::RoomState& state = room_.state();
    // A visitor who has only the code must not set the game going.
    if (following_ || !state.table || !state.room->has_member_among(*room_.online())) return;
    if (waits_for_people(*state.room, context_.loader.games())) return;
    for (const Seat seat : state.table->match->waiting()) {
        if (state.room->chairs[seat].by_bot) play(seat);
    }
}

void BotTurns::follow_other_node() {
    following_ = true;
    wake_after(overdue);
}

void BotTurns::wake_after(std::chrono::milliseconds wait) {
    context_.executor.post_at(context_.executor.now() + wait,
                              [this, room = room_.weak_from_this(), changes = room_.state().head.changes] {
                                  if (room.expired() || room_.state().head.changes != changes) return;
                                  lead();
                                  wake();
                              });
}

// The pause runs from before the bot thinks, so that the time it takes tells nothing of its hand.
void BotTurns::play(Seat seat) {
    const room::RoomState& state = room_.state();
    const room::Act act{state.table->id, seat, state.table->match->prompt(seat)};
    const std::pair question(act.table, act.prompt);
    if (std::exchange(thinking_[seat], question) == question) return;

    const auto done = [this, seat, question](const Refusable<std::optional<Json>>& outcome) {
        if (thinking_[seat] != question) return;
        thinking_.erase(seat);
        if (!outcome) wake_after(pause_after_fault);
    };
    const auto submit = [=, games = context_.loader.games(),
                         weak = room_.weak_from_this()](const Refusable<Json>& action) {
        if (const auto room = weak.lock())
            room->submit(
                {[=](room::Draft& draft) { return move_if_still_asked(draft, games, act, action); }, done});
    };
    context_.compute<Json>(
        [match = state.table->match, seat, level = state.room->chairs[seat].bot.level] {
            return match->suggest(seat, level);
        },
        [submit, &executor = context_.executor, due = context_.executor.now() + pause_at(state.room->pace)](
            const Refusable<Json>& action) { executor.post_at(due, [=] { submit(action); }); });
}

}  // namespace inquest::service
