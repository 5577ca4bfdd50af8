// The second half of a turn: the guess, its answers and its captures.

#include "core/variant.hpp"
#include "games/tangle/rules/allowed.hpp"
#include "games/tangle/rules/turn.hpp"

namespace inquest::tangle {
namespace {

constexpr int pyromaniac_burns = 3;

// In turn order from the guesser.
std::vector<Seat> guessed_at(const Table& table, std::optional<Seat> target) {
    if (target) return {*target};
    std::vector<Seat> rivals;
    for (int step = 1; step < table.seats; ++step) rivals.push_back((table.asked() + step) % table.seats);
    return rivals;
}

// Tells everyone that these rivals hold none of the cards, but for those who do.
std::vector<Seat> holders_of(Cards named, const std::vector<Seat>& rivals, State& state) {
    std::vector<Seat> holders;
    for (const Seat rival : rivals) {
        if (named.has(state.suspects[rival])) {
            holders.push_back(rival);
        } else {
            state.evidence.in_public[rival] -= named;
        }
    }
    return holders;
}

void answer(Play& play, const Guess& guess, const std::vector<Seat>& rivals) {
    const Turn& turn = play.table.turn;
    std::vector<int> asked = guess.follow;
    if (turn.rotated_headquarters && !asked.empty()) asked = {guess.ask.value_or(asked.front())};
    for (const int chain : asked) {
        Rule rule = *play.table.routes[chain].rule;
        // Rivals cannot know the guesser's own values, so they answer about those that were named.
        if (rule.values.empty()) rule = rule_of({values_of(guess.card)});
        const Cards fitting = condition_of(rule).allows(guess.card);
        for (const Seat rival : rivals) {
            const bool fits = fitting.has(play.state.suspects[rival]);
            Cards& known = play.state.evidence.answered[turn.active][rival];
            known = fits ? known & fitting : known - fitting;
            play.tell(Answered{rival, turn.active, rule, fits}, Audience::only({rival, turn.active}));
        }
    }
}

void forfeit(Play& play) {
    for (const Seat rival : guessed_at(play.table, std::nullopt)) ++play.table.players[rival].points;
    play.tell(Forfeited{play.table.turn.active});
}

void capture(Play& play, Seat victim) {
    auto& [state, table, events] = play;
    const Card card = state.suspects[victim];
    const Kind kind = table.kind(card);
    ++table.players[table.asked()].points;
    ++table.players[victim].lost;
    table.turn.cold = 0;
    state.evidence.seen.add(card);
    play.tell(Captured{table.asked(), victim, card});

    if (kind == Kind::wallflower) {
        // It goes to the web, so the captor's point is a card from the deck.
        if (table.deck > 0) draw_from_deck(state);
        state.owed.emplace_back(Planting{victim, card});
    } else {
        state.owed.emplace_back(Replacing{victim, kind == Kind::pyromaniac ? pyromaniac_burns : 1});
    }
    if (kind == Kind::payback && !is<PayingBack>(table.phase)) state.owed.emplace_back(PayingBack{victim});
}

bool draw_suspect(Play& play, Seat victim) {
    auto& [state, table, events] = play;
    if (table.deck == 0 && !std::exchange(table.last_round, true)) play.tell(LastRound{false});
    if (table.deck + table.reserve == 0) return false;
    give_suspect(state, victim, table.deck > 0 ? draw_from_deck(state) : draw_from_reserve(state));
    play.tell(Drew{victim, state.suspects[victim]}, Audience::only({victim}));
    return true;
}

void settle(Play& play, const std::vector<Seat>& victims) {
    for (const Seat victim : victims) capture(play, victim);
    Table& table = play.table;
    const std::optional<int> enough = table.scene->points_to_end;
    if (enough && table.players[table.asked()].points >= *enough && !std::exchange(table.last_round, true))
        play.tell(LastRound{false});
    for (const Seat victim : victims) {
        if (!draw_suspect(play, victim)) return end_game(play);
    }
    wind_up(play);
}

}  // namespace

void take(Play& play, const Guess& guess) {
    auto& [state, table, events] = play;
    const bool payback = is<PayingBack>(table.phase);
    const std::vector<Seat> rivals = guessed_at(table, guess.target);
    const Cards named = named_by(guess);
    const std::vector<Seat> victims = holders_of(named, rivals, state);
    play.tell(Guessed{table.asked(), guess, payback, !victims.empty()});
    if (!payback) {
        state.guessed = guess.card;
        ++table.players[table.turn.active].turns_without_call;
        if (victims.empty()) answer(play, guess, rivals);
        if (victims.empty() && reading_of(table).powers.last_chance) forfeit(play);
    }
    settle(play, victims);
}

void take(Play& play, const Call& call) {
    auto& [state, table, events] = play;
    const bool payback = is<PayingBack>(table.phase);
    const std::vector<Seat> victims = holders_of(table.scene->all() - characters, {call.target}, state);
    play.tell(Called{table.asked(), call.target, payback, !victims.empty()});
    if (!payback) table.players[table.turn.active].turns_without_call = 0;
    settle(play, victims);
}

void take(Play& play, const Replace& replace) {
    Replaced replaced{play.table.asked(), replace.spots};
    for (const Spot spot : replace.spots) {
        if (const Cell old = play.table.web.at(spot); old.is_face_up()) replaced.removed.push_back(old.card);
        lay_face_up(play.state, spot, replaced.cards.emplace_back(draw_from_reserve(play.state)));
    }
    play.tell(std::move(replaced));
    carry_on(play);
}

void take(Play& play, const Plant& plant) {
    const auto [seat, card] = std::get<Planting>(play.table.phase);
    lay_face_up(play.state, plant.spot, card);
    play.tell(Planted{seat, plant.spot, card});
    carry_on(play);
}

}  // namespace inquest::tangle
