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

Action modify(const Outlook& outlook, Rng& rng) {
    const Table& table = outlook.table;
    bool close = false;
    for (Seat seat = 0; seat < table.seats; ++seat)
        close |= seat != outlook.seat && outlook.notebook[seat].size() <= nearly_known;
    const bool may_stop = !objection_to(Trace{}, table, outlook.suspect);
    if (may_stop && (close || rng.one_in(3))) return Trace{};

    std::vector<Modification> harmless = modifications(table, outlook.suspect);
    std::erase_if(harmless, [&](const Modification& modification) {
        const Spot spot = spot_of(modification);
        return table.shows(spot, Kind::out_of_service) || (close && spot == centre);
    });
    if (harmless.empty()) return may_stop ? Trace{} : play_randomly(outlook, rng);

    rng.shuffle(harmless);
    harmless.resize(std::min(harmless.size(), close ? glances : 1));
    const Prospects prospects(outlook, greed);
    return action_of(std::ranges::max(harmless, {}, [&](const Modification& modification) {
        Table after = table;
        foresee(after, modification);
        return prospects.worth(after);
    }));
}

}  // namespace

Action play_casually(const Outlook& outlook, Rng& rng) {
    const Phase& phase = outlook.table.phase;
    if (is<Modifying>(phase)) return modify(outlook, rng);
    if (is<Guessing>(phase) || is<PayingBack>(phase)) return Prospects(outlook, greed).guess(rng);
    return play_randomly(outlook, rng);
}

}  // namespace inquest::tangle
