#include "room/edits/edits.hpp"
#include "room/seating.hpp"

namespace inquest::room {

// A new room is an empty one to which the founder's requests are applied, so the same checks hold.
Refusable<Draft> create_room(const NewRoom& order, std::string code, const Content& content,
                             const std::optional<Trial>& trial) {
    const auto device = device_of(order.key);
    if (!device) return refusal_of(device);
    const auto game = find_game(content.games, order.game);
    if (!game) return refusal_of(game);
    const GameInfo& info = (*game)->info();
    const std::vector<BotPlayer> bots = order.bots.value_or(std::vector<BotPlayer>{});
    const int seats = order.bots ? 1 + static_cast<int>(bots.size()) : info.usual_seats;
    if (auto fits = check_seat_count(info, seats); !fits) return refusal_of(fits);

    Room room{.code = std::move(code),
              .claimant = *device,
              .game = info.id,
              .pace = order.pace.value_or(Pace::relaxed)};
    if (trial) room.trial_of = trial->draft;
    while (std::ssize(room.chairs) < seats) room.chairs.push_back(new_chair(room, info));
    Draft draft{{.room = std::make_shared<const Room>(std::move(room))}};
    const Sender founder{*device, "", content};

    Refusable<> done = edit(draft, founder, order.host);
    const auto then = [&](const auto& request) {
        if (done) done = edit(draft, founder, request);
    };
    then(Configure{info.id, order.options.value_or(Json{})});
    for (Seat seat = 1; const BotPlayer& bot : bots) then(SetBot{seat++, bot});
    if (order.start.value_or(false)) then(Start{});
    for (const Json& move : trial.value_or(Trial{}).moves) {
        if (done && draft.state.table) done = draft.take_step(Move{0, move});
    }
    if (!done) return refusal_of(done);
    return draft;
}

}  // namespace inquest::room
