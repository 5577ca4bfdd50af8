#include <algorithm>
#include <cmath>

#include "core/variant.hpp"
#include "games/tangle/bots/bots.hpp"
#include "games/tangle/bots/steering.hpp"

namespace inquest::tangle {
namespace {

Action modify(const Knowledge& knowledge, Taste taste, Rng& rng) {
    const Plan plan = steer(knowledge, taste, rng);
    return plan.steps.empty() ? Trace{} : action_of(plan.steps.front());
}

Action follow(const Table& table, int chain, const Prospects& prospects) {
    std::vector<double> worths;
    for (const Route& route : routes_of(table, chain)) {
        Table after = table;
        after.routes.push_back(route);
        worths.push_back(prospects.worth(after));
    }
    return Follow{static_cast<int>(std::ranges::max_element(worths) - worths.begin())};
}

Action flee_to(const Table& table, Spot flee, const Prospects& prospects) {
    return Swap{std::ranges::max(escapes_from(table, flee), {}, [&](Spot spot) {
        Table after = table;
        swap_cards(after, flee, spot);
        return prospects.worth(after);
    })};
}

}  // namespace

Taste taste_of_best(const Table& table) {
    // After one's last turn, knowledge is of no use.
    if (table.last_round) return greed;
    const int rivals = table.seats - 1;
    return {0.5 / std::sqrt(rivals), 0.3 / rivals};
}

Action play_to_taste(const Knowledge& knowledge, Taste taste, Rng& rng) {
    const Table& table = knowledge.table;
    return match(
        table.phase, [&](const Modifying&) { return modify(knowledge, taste, rng); },
        [&](const Following& now) { return follow(table, now.chain, Prospects(knowledge, taste)); },
        [&](const Fleeing& now) { return flee_to(table, now.spot, Prospects(knowledge, taste)); },
        [&](const Guessing&) { return Prospects(knowledge, taste).guess(rng); },
        [&](const PayingBack&) { return Prospects(knowledge, greed).guess(rng); },
        // Choosing with care where a new card goes would tell something of one's suspect.
        [&](const auto&) { return play_randomly(knowledge, rng); });
}

Action play_best(const Knowledge& knowledge, Rng& rng) {
    return play_to_taste(knowledge, taste_of_best(knowledge.table), rng);
}

}  // namespace inquest::tangle
