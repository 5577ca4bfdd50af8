#include <algorithm>

#include "core/variant.hpp"
#include "games/manor/rules/turn.hpp"

namespace inquest::manor {
namespace {

Refusable<> check_theory(const CardSet& set, const Theory& theory) {
    if (!set.of(Category::suspect).has(theory.suspect)) return refuse("Name one of the suspects.");
    if (!set.of(Category::weapon).has(theory.weapon)) return refuse("Name one of the weapons.");
    if (!set.of(Category::room).has(theory.room)) return refuse("Name one of the rooms.");
    const Cards motives = set.of(Category::motive);
    if (motives.empty() && theory.motive) return refuse("This game is played without motives.");
    if (!motives.empty() && !motives.has(theory.motive.value_or(-1)))
        return refuse("Name one of the motives.");
    return {};
}

Refusable<> check_may_guess(const State& state, Room named) {
    const auto* entered = std::get_if<MayGuess>(&state.phase);
    if (entered == nullptr && !is<TurnStart>(state.phase)) return not_now(state, "guess");
    if (!state.scene->board) return {};
    const auto room = entered != nullptr ? entered->room : room_for_guess_without_rolling(state.mover());
    if (!room) return refuse("You must enter a room before you guess.");
    if (*room != named) return refuse("Your guess must name the room you are in.");
    return {};
}

void pull_suspect(State& state, const Theory& theory, Events<Event>& events) {
    for (Seat seat = 0; seat < state.seats(); ++seat) {
        Player& player = state.players[seat];
        if (player.character != theory.suspect || room_of(player.place) == theory.room) continue;
        events.push_back({Moved{seat, Travel::pulled, {player.place, InRoom{theory.room}}}});
        player.place = InRoom{theory.room};
        player.pulled = true;
    }
}

Events<Event> close_guess(State& state, Events<Event> events) {
    if (!state.scene->options.may_accuse_after_guess()) return end_turn(state, std::move(events));
    state.phase = MayAccuse{};
    return events;
}

// The guess goes round the table from the left of `last`, until someone can answer it.
Events<Event> ask_next(State& state, const Theory theory, Seat last, Events<Event> events) {
    for (Seat seat = state.after(last); seat != state.active; seat = state.after(seat)) {
        if (!state.scene->options.auto_pass || !(state.players[seat].hand & theory.cards()).empty()) {
            state.phase = Showing{theory, seat};
            return events;
        }
        events.push_back({Passed{seat, state.active, theory}});
    }
    return close_guess(state, std::move(events));
}

// Bots do not play on for people who are all out.
bool anyone_plays_on(const State& state) {
    return std::ranges::any_of(state.players, [&](const Player& player) {
        return !player.accused_wrongly && (player.human || !state.mover().human);
    });
}

}  // namespace

std::optional<Room> room_for_guess_without_rolling(const Player& player) {
    const auto room = room_of(player.place);
    return player.pulled && room != player.left ? room : std::nullopt;
}

Outcome<Event> play(State& state, const Guess& guess) {
    const Theory& theory = guess.theory;
    if (auto may = check_may_guess(state, theory.room); !may) return refusal_of(may);
    if (auto whole = check_theory(state.scene->set, theory); !whole) return refusal_of(whole);
    if (is<TurnStart>(state.phase)) state.mover().left.reset();
    Events<Event> events{{Guessed{state.active, theory}}};
    if (state.scene->board) pull_suspect(state, theory, events);
    return ask_next(state, theory, state.active, std::move(events));
}

Outcome<Event> play(State& state, const Show& show) {
    if (!is<Showing>(state.phase)) return not_now(state, "show a card");
    const auto [theory, seat] = std::get<Showing>(state.phase);
    if (!state.players[seat].hand.has(show.card)) return refuse("You do not hold that card.");
    if (!theory.cards().has(show.card)) return refuse("That card is not part of the guess.");
    const Audience pair = Audience::only({seat, state.active});
    return close_guess(state, {{Showed{seat, state.active, theory, show.card}, pair},
                               {Showed{seat, state.active, theory, std::nullopt}, pair.others()}});
}

Outcome<Event> play(State& state, const Pass& /*pass*/) {
    if (!is<Showing>(state.phase)) return not_now(state, "pass");
    const auto [theory, seat] = std::get<Showing>(state.phase);
    if (!(state.players[seat].hand & theory.cards()).empty()) {
        return refuse("You hold a card from this guess, so you must show one.");
    }
    return ask_next(state, theory, seat, {{Passed{seat, state.active, theory}}});
}

Outcome<Event> play(State& state, const Accuse& accuse) {
    if (!is<TurnStart>(state.phase) && !is<MayAccuse>(state.phase)) return not_now(state, "accuse");
    if (auto whole = check_theory(state.scene->set, accuse.theory); !whole) return refusal_of(whole);
    const bool right = accuse.theory == state.envelope;
    Events<Event> events{{Accused{state.active, accuse.theory, right}}};
    state.mover().accused_wrongly = !right;
    if (!right && anyone_plays_on(state)) return end_turn(state, std::move(events));
    state.phase = Over{right ? std::optional(state.active) : std::nullopt};
    return events;
}

}  // namespace inquest::manor
