#include <algorithm>

#include "core/variant.hpp"
#include "games/tangle/bots/bots.hpp"
#include "games/tangle/bots/prospects.hpp"

namespace inquest::tangle {
namespace {

// With so few candidates left, a free hand in the guess is worth more than answers.
constexpr int nearly_known = 4;
// How many previews it then looks at.
constexpr std::size_t glances = 3;

Action modify(const Knowledge& knowledge, Rng& rng) {
    const Table& table = knowledge.table;
    bool close = false;
    for (Seat seat = 0; seat < table.seats; ++seat)
        close |= seat != knowledge.seat && knowledge.notebook[seat].size() <= nearly_known;
    const bool may_stop = !objection_to(Trace{}, table, knowledge.suspect);
    if (may_stop && (close || rng.one_in(3))) return Trace{};

    std::vector<Modification> harmless = modifications(table, knowledge.suspect);
    std::erase_if(harmless, [&](const Modification& modification) {
        const Spot spot = spot_of(modification);
        return table.shows(spot, Kind::out_of_service) || (close && spot == centre);
    });
    if (harmless.empty()) return may_stop ? Trace{} : play_randomly(knowledge, rng);

    rng.shuffle(harmless);
    harmless.resize(std::min(harmless.size(), close ? glances : 1));
    const Prospects prospects(knowledge, greed);
    return action_of(std::ranges::max(harmless, {}, [&](const Modification& modification) {
        Table after = table;
        foresee(after, modification);
        return prospects.worth(after);
    }));
}

}  // namespace

Action play_casually(const Knowledge& knowledge, Rng& rng) {
    const Phase& phase = knowledge.table.phase;
    if (is<Modifying>(phase)) return modify(knowledge, rng);
    if (is<Guessing>(phase) || is<PayingBack>(phase)) return Prospects(knowledge, greed).guess(rng);
    return play_randomly(knowledge, rng);
}

}  // namespace inquest::tangle
