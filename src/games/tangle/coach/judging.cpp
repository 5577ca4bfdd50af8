#include "games/tangle/coach/judging.hpp"

#include <fmt/ranges.h>

#include "core/variant.hpp"
#include "games/tangle/bots/steering.hpp"
#include "games/tangle/coach/odds.hpp"
#include "games/tangle/coach/wording.hpp"
#include "games/tangle/notebook.hpp"
#include "games/tangle/tangle.hpp"

namespace inquest::tangle {
namespace {

constexpr double long_odds = 0.1;
// By how much another guess must be likelier to be worth a remark.
constexpr double much_likelier = 0.25;
// A turn gives much away when it leaves no more than one in so many of the cards that hid the suspect.
constexpr int exposure = 4;

// Plays the turn for a capture alone, and says how, if that makes one certain without luck.
std::optional<std::string> certain_capture(State state) {
    const Seat seat = state.table.turn.active;
    const Knowledge known = knowledge_of(state, seat);
    Rng rng(Seed{});
    Plan plan = steer(known, greed, rng);
    std::vector<std::string> steps;
    while (state.table.turn.active == seat && !is<Over>(state.table.phase)) {
        Knowledge knowledge = known;
        knowledge.table = state.table;
        Action action = Trace{};
        if (!is<Modifying>(state.table.phase)) {
            action = play_to_taste(knowledge, greed, rng);
        } else if (!plan.steps.empty()) {
            action = action_of(plan.steps.front());
            plan.steps.erase(plan.steps.begin());
        }
        if (!is<Trace>(action)) steps.push_back(in_words(action, state.table));
        if (is<Guessing>(state.table.phase)) {
            if (chance_of(action, knowledge) < 1) break;
            return fmt::to_string(fmt::join(steps, "; "));
        }
        if (plan.blind || !Tangle::apply(state, seat, action)) break;
    }
    return std::nullopt;
}

bool answers_were_known(const Action& attempt, const State& before) {
    const Seat seat = before.table.turn.active;
    State after = before;
    return Tangle::apply(after, seat, attempt)
        .map([&](const auto&) {
            BySeat learnt = notebook_of(after, seat);
            const BySeat knew = notebook_of(before, seat);
            learnt[seat] = knew[seat];
            return learnt == knew;
        })
        .value_or(false);
}

std::optional<Remark> on_attempt(const Action& attempt, bool hit, const State& at_start,
                                 const State& at_attempt) {
    const Knowledge knowledge = knowledge_of(at_attempt, at_attempt.table.turn.active);
    const double chance = chance_of(attempt, knowledge);
    if (chance == 1) return Remark{Verdict::deduced, "The capture was certain."};
    if (hit && chance < long_odds)
        return Remark{Verdict::lucky, fmt::format("A lucky capture: its chance was {}.", in_words(chance))};
    if (hit) return std::nullopt;

    Rng rng(Seed{});
    const Action likeliest = Prospects(knowledge, greed).guess(rng);
    const double best = chance_of(likeliest, knowledge);
    const auto how = best == 1 ? in_words(likeliest, knowledge.table) : certain_capture(at_start);
    if (how) return Remark{Verdict::missed_capture, fmt::format("A certain capture was there: {}.", *how)};
    if (best >= chance + much_likelier) {
        return Remark{Verdict::better_guess,
                      fmt::format("It was likelier to {}: {}, against {}.",
                                  in_words(likeliest, knowledge.table), in_words(best), in_words(chance))};
    }
    if (chance == 0 && answers_were_known(attempt, at_attempt))
        return Remark{Verdict::wasted, "This could capture nobody, and had nothing new to tell."};
    return std::nullopt;
}

}  // namespace

std::vector<Remark> judge(const Action& attempt, bool hit, const State& at_start, const State& at_attempt) {
    std::vector<Remark> remarks;
    if (auto remark = on_attempt(attempt, hit, at_start, at_attempt)) remarks.push_back(*std::move(remark));
    const Seat seat = at_start.table.turn.active;
    const int before = notebook_of(at_start, seat)[seat].size();
    const int after = who_could(attempt, at_attempt.table, notebook_of(at_attempt, seat)[seat]).size();
    if (after * exposure <= before) {
        remarks.push_back({Verdict::gave_away,
                           fmt::format("This turn cut what onlookers could take the suspect of {{seat:{}}} "
                                       "for from {} cards to {}.",
                                       seat, before, after)});
    }
    return remarks;
}

}  // namespace inquest::tangle
