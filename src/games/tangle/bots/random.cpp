#include "core/variant.hpp"
#include "games/tangle/bots/bots.hpp"
#include "games/tangle/rules/allowed.hpp"

namespace inquest::tangle {
namespace {

constexpr int calls_one_in = 8;

Action modify(const Table& table, Card suspect, Rng& rng) {
    const std::vector<Modification> legal = modifications(table, suspect);
    if (legal.empty() || (rng.one_in(2) && !objection_to(Trace{}, table, suspect))) return Trace{};
    return action_of(rng.pick(legal));
}

Action guess(const Table& table, Card suspect, Rng& rng) {
    const Reading reading = reading_of(table);
    const Choices legal = choices(table, reading, suspect);
    const std::vector<Seat> callable = may_call(table, suspect);
    if (legal.empty() || (!callable.empty() && rng.one_in(calls_one_in))) return Call{rng.pick(callable)};

    const Choice choice = rng.pick(legal);
    Guess guess{choice.follow(), rng.pick(choice.cards.list())};
    if (reading.powers.strict_research)
        guess.target = (table.asked() + 1 + rng.below(table.seats - 1)) % table.seats;
    if (const Cards others = choice.cards & one_value_from(guess.card);
        reading.powers.wide_sweep && !others.empty())
        guess.also = rng.pick(others.list());
    return guess;
}

Action replace(const Table& table, int count, Rng& rng) {
    std::vector<Spot> spots = card_spots(table);
    rng.shuffle(spots);
    spots.resize(count);
    return Replace{spots};
}

}  // namespace

Action play_randomly(const Knowledge& knowledge, Rng& rng) {
    const Table& table = knowledge.table;
    return match(
        table.phase, [&](const Modifying&) { return modify(table, knowledge.suspect, rng); },
        [&](const Following& now) -> Action {
            return Follow{rng.below(static_cast<int>(endings_of(table, now.chain).list.size()))};
        },
        [&](const Fleeing& now) -> Action { return Swap{rng.pick(escapes_from(table, now.spot))}; },
        [&](const Replacing& now) { return replace(table, now.count, rng); },
        [&](const Planting&) -> Action { return Plant{rng.pick(free_spots(table))}; },
        [&](const auto&) { return guess(table, knowledge.suspect, rng); });
}

}  // namespace inquest::tangle
