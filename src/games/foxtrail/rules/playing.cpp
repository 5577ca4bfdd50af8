// One function for each action, in the order of a turn.

#include "core/variant.hpp"
#include "core/wording.hpp"
#include "games/foxtrail/foxtrail.hpp"

namespace inquest::foxtrail {
namespace {

tl::unexpected<Refusal> not_now(const State& state, std::string_view attempt) {
    const char* const instead = match(
        state.phase, [](Choosing) { return "Choose clues or suspects."; },
        [](Rolling) { return "Roll again."; }, [](Walking) { return "Move your detective."; },
        [](Decoding) { return "Open the decoder."; }, [](Revealing) { return "Turn a suspect over."; },
        [](Checking) { return "Check the suspects, then end your turn."; },
        [](Over) { return "The game is over."; });
    return cannot_now(attempt, instead);
}

bool stands(const State& state, Card card, Standing standing) {
    return card >= 0 && card < suspect_count && state.standings[card] == standing;
}

Events<Event> next_turn(State& state, Events<Event> events) {
    state.active = (state.active + 1) % std::ssize(state.pawns);
    ++state.turn;
    state.phase = Choosing{};
    events.push_back({TurnBegan{state.active}});
    return events;
}

Events<Event> end_game(State& state, Ending ending, std::optional<Card> named, Events<Event> events) {
    const Over over{ending, state.thief, named};
    state.phase = over;
    events.push_back({Ended{over}});
    return events;
}

Events<Event> fox_runs(State& state, Events<Event> events) {
    state.fox = std::min(state.fox + state.options.fox_speed, trail_length);
    events.push_back({FoxRan{state.fox}});
    if (state.fox == trail_length) return end_game(state, Ending::escaped, std::nullopt, std::move(events));
    return next_turn(state, std::move(events));
}

// Three matching dice earn the goal. Three rolls without them let the fox run.
Events<Event> settle(State& state, const Rolling& roll) {
    Events<Event> events{{Rolled{roll}}};
    if (!std::ranges::all_of(roll.dice, [&](Face face) { return matches(face, roll.goal); })) {
        if (roll.rolls == most_rolls) return fox_runs(state, std::move(events));
        state.phase = roll;
    } else if (roll.goal == Goal::clues) {
        state.phase =
            Walking{static_cast<int>(roll.dice.size() + std::ranges::count(roll.dice, Face::two_paws))};
    } else {
        state.phase = Revealing{std::min(2, state.count(Standing::hidden))};
    }
    return events;
}

Outcome<Event> play(State& state, const Declare& declare) {
    if (!is<Choosing>(state.phase)) return not_now(state, "choose what to look for");
    if (!state.may_seek(declare.goal))
        return refuse("There are no {} left to find.", declare.goal == Goal::clues ? "clues" : "suspects");
    Dice dice{};
    for (Face& face : dice) face = state.dice.pick(die);
    return settle(state, {declare.goal, dice, 1});
}

Outcome<Event> play(State& state, const Roll& /*roll*/) {
    if (!is<Rolling>(state.phase)) return not_now(state, "roll again");
    const auto [goal, dice, rolls] = std::get<Rolling>(state.phase);
    return settle(state, {goal, roll_again(dice, goal, [&] { return state.dice.pick(die); }), rolls + 1});
}

// Stepping on a site takes its one clue, and ends the move.
Outcome<Event> play(State& state, const Walk& walk) {
    if (!is<Walking>(state.phase)) return not_now(state, "walk");
    Square& pawn = state.pawns[state.active];
    if (walk.to == pawn) return next_turn(state, {});
    const int steps = std::get<Walking>(state.phase).steps;
    const std::vector<Path> paths = paths_from(pawn, steps, state.unsearched());
    const auto path = std::ranges::find(paths, walk.to, [](const Path& way) { return way.back(); });
    if (path == paths.end()) return refuse("You cannot get there in {} steps.", steps);

    pawn = walk.to;
    const Walked walked{state.active, *path};
    const auto site = site_at(pawn, state.unsearched());
    if (!site) return next_turn(state, {{walked}});
    const Thing thing = state.pile[state.searched.size()];
    state.searched.push_back(*site);
    state.phase = Decoding{thing};
    return Events<Event>{{walked}, {Found{thing}}};
}

Outcome<Event> play(State& state, const Decode& /*decode*/) {
    if (!is<Decoding>(state.phase)) return not_now(state, "open the decoder");
    const Thing thing = std::get<Decoding>(state.phase).thing;
    const Clue clue{thing, state.suspects[state.thief].wears(thing)};
    state.clues.push_back(clue);
    state.phase = Checking{clue};
    const Audience all = Audience::everyone();
    return Events<Event>{{Decoded{clue}, state.options.memory ? all.fleetingly() : all}};
}

Outcome<Event> play(State& state, const Reveal& reveal) {
    if (!is<Revealing>(state.phase)) return not_now(state, "turn a suspect over");
    if (!stands(state, reveal.card, Standing::hidden)) return refuse("Choose a suspect who is still hidden.");
    state.standings[reveal.card] = Standing::face_up;
    if (--std::get<Revealing>(state.phase).left == 0) state.phase = Checking{};
    return Events<Event>{{Revealed{reveal.card, state.suspects[reveal.card]}}};
}

// When one suspect is left, face up or not, the thief's card is checked.
Outcome<Event> play(State& state, const Clear& clear) {
    if (!is<Checking>(state.phase) && !is<Choosing>(state.phase)) return not_now(state, "send a fox home");
    if (!stands(state, clear.card, Standing::face_up)) return refuse("Choose a suspect who is face up.");
    if (state.options.helps() && !clue_that_clears(state.suspects[clear.card], state.clues))
        return refuse("That fox fits every clue, and could still be the thief.");

    state.standings[clear.card] = Standing::cleared;
    Events<Event> events{{Cleared{clear.card}}};
    if (state.count(Standing::cleared) < suspect_count - 1) return events;
    Card last = 0;
    while (stands(state, last, Standing::cleared)) ++last;
    return end_game(state, Ending::one_left, last, std::move(events));
}

Outcome<Event> play(State& state, const EndTurn& /*end*/) {
    if (!is<Checking>(state.phase)) return not_now(state, "end your turn");
    if (state.options.helps() && !state.alibis().empty())
        return refuse("Look again: one of the foxes does not fit the clues.");
    return next_turn(state, {});
}

Outcome<Event> play(State& state, const Accuse& accuse) {
    if (!is<Choosing>(state.phase)) return not_now(state, "name the thief");
    if (!stands(state, accuse.card, Standing::face_up)) return refuse("Choose a suspect who is face up.");
    return end_game(state, Ending::accused, accuse.card, {});
}

}  // namespace

// The table lets only the seat with a question act, and that is always the active one.
Outcome<Event> Foxtrail::apply(State& state, Seat /*seat*/, const Action& action) {
    return std::visit([&](const auto& chosen) { return play(state, chosen); }, action);
}

std::optional<Result> Foxtrail::result(const State& state) {
    const auto* over = std::get_if<Over>(&state.phase);
    if (over == nullptr) return std::nullopt;
    Result result{.turns = state.turn};
    for (Seat seat = 0; over->won() && seat < std::ssize(state.pawns); ++seat) result.winners.push_back(seat);
    if (over->ending == Ending::accused && !over->won()) result.wrong_accusers.push_back(state.active);
    return result;
}

}  // namespace inquest::foxtrail
