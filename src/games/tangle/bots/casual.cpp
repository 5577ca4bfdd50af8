#include "core/variant.hpp"
#include "games/tangle/bots/bots.hpp"
#include "games/tangle/bots/prospects.hpp"

namespace inquest::tangle {
namespace {

// With so few candidates left, a free hand in the guess is worth more than answers.
constexpr int nearly_known = 4;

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
    if (!harmless.empty()) return action_of(rng.pick(harmless));
    return may_stop ? Trace{} : play_randomly(outlook, rng);
}

}  // namespace

Action play_casually(const Outlook& outlook, Rng& rng) {
    const Phase& phase = outlook.table.phase;
    if (is<Modifying>(phase)) return modify(outlook, rng);
    if (is<Guessing>(phase) || is<PayingBack>(phase)) return Prospects(outlook, greed).guess(rng);
    return play_randomly(outlook, rng);
}

}  // namespace inquest::tangle
