#include "games/manor/bots/master/rivals.hpp"

#include <algorithm>
#include <cmath>

#include "games/manor/bots/master/rival.hpp"
#include "reason/advice/spread.hpp"

namespace inquest::manor {
namespace {

constexpr int deals_for_danger = 96;
constexpr int deals_for_showing = 24;
// Players at one table tend to be alike, so what the others show of their skill counts for this much.
constexpr double likeness = 0.7;
// A room takes a walk to ask about, so a doubt about one delays a rival longer.
constexpr double room_delay = 1.5;

// What follows from taking a rival for one kind of player.
struct Reading {
    double plausibility = 0;
    double winning = 0;

    void add(ImaginedRival& rival, Attention attention, Rng& rng) {
        const double weight = rival.plausibility(attention);
        plausibility += weight;
        if (rival.wins_next_turn(attention, rng)) winning += weight;
    }
    double danger() const { return winning / plausibility; }
};

// Nobody says how well a rival plays, and taking a weak one for a strong one leads to needless gambles.
struct Readings {
    Reading casual;
    Reading keen;

    double evidence_of_skill() const { return std::log(keen.plausibility / casual.plausibility); }
};

}  // namespace

double danger_from_rivals(const Sight<Manor>& sight, const deals::Sampler& sampler, Rng& rng) {
    const std::vector<deals::Holdings> spread = advice::spread_of(sampler, deals_for_danger);
    std::vector<Readings> rivals;
    double table_evidence = 0;
    for (Seat seat = 0; seat < sight.view.seats(); ++seat) {
        if (seat == sight.view.seat || sight.view.players[seat].accused_wrongly) continue;
        ImaginedRival rival(sight, seat);
        Readings& readings = rivals.emplace_back();
        for (const deals::Holdings& deal : spread) {
            rival.suppose(deal, rng);
            readings.casual.add(rival, Attention::own_guesses, rng);
            readings.keen.add(rival, Attention::all_shows, rng);
        }
        table_evidence += readings.evidence_of_skill();
    }
    double safety = 1;
    for (const Readings& rival : rivals) {
        const double evidence = std::lerp(rival.evidence_of_skill(), table_evidence, likeness);
        const double keen = 1 / (1 + std::exp(-evidence));
        safety *= 1 - std::lerp(rival.casual.danger(), rival.keen.danger(), keen);
    }
    return 1 - safety;
}

Card safest_to_show(const std::vector<Card>& cards, const Sight<Manor>& sight, const deals::Sampler& sampler,
                    Rng& rng) {
    const Cards rooms = sight.scene.set.of(Category::room);
    ImaginedRival asker(sight, sight.view.active);
    std::vector<double> doubts(cards.size());
    for (const deals::Holdings& deal : advice::spread_of(sampler, deals_for_showing)) {
        asker.suppose(deal, rng);
        for (std::size_t choice = 0; choice < cards.size(); ++choice) {
            const Cards left = asker.doubts_after_seeing(cards[choice]);
            doubts[choice] += (left - rooms).size() + room_delay * (left & rooms).size();
        }
    }
    return cards[std::ranges::max_element(doubts) - doubts.begin()];
}

}  // namespace inquest::manor
