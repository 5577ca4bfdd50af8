#include "games/foxtrail/bots/simplified_game.hpp"

#include <cmath>
#include <map>

#include "games/foxtrail/suspects.hpp"

namespace inquest::foxtrail {
namespace {

// Each of three dice has three even chances to match.
constexpr double success = 343.0 / 512;
// Sites lie about five steps apart, and a walk is about four.
constexpr double usually_finds = 0.6;

double ways(int among, int chosen) {
    double count = 1;
    for (int taken = 0; taken < chosen; ++taken) count = count * (among - taken) / (taken + 1);
    return count;
}

// The mean of `worth_if(hits)`, when each of so many tries hits with the same chance.
double mean_over(int tries, double chance, auto worth_if) {
    double mean = 0;
    for (int hits = 0; hits <= tries; ++hits) {
        const double odds = ways(tries, hits) * std::pow(chance, hits) * std::pow(1 - chance, tries - hits);
        if (odds > 0) mean += odds * worth_if(hits);
    }
    return mean;
}

double chance_to_fit(const SimplifiedGame& now) {
    return ways(now.clues_left, now.worn_unknown) / ways(thing_count, 3);
}

double worth(const SimplifiedGame& now);

double after_failing(SimplifiedGame now) {
    --now.lives;
    return worth(now);
}

double after_a_clue(const SimplifiedGame& now) {
    const double wears_it = static_cast<double>(now.worn_unknown) / now.clues_left;
    return mean_over(now.possible, wears_it, [&now](int wearers) {
        return worth({now.lives, now.clues_left - 1, now.worn_unknown - 1, wearers, now.hidden}) +
               worth({now.lives, now.clues_left - 1, now.worn_unknown, now.possible - wearers, now.hidden});
    });
}

double solve(const SimplifiedGame& now) {
    if (now.possible == 0 && now.hidden <= 1) return now.hidden * chance_to_fit(now);
    double best = now.possible > 0 ? worth_of_accusing : 0;
    if (now.hidden > 0) best = std::max(best, worth_of_revealing(now));
    if (now.clues_left == 0) return best;
    // A walk that finds nothing changes nothing, so only the other outcomes count.
    const double finds = success * usually_finds;
    return std::max(best,
                    (finds * after_a_clue(now) + (1 - success) * after_failing(now)) / (finds + 1 - success));
}

double worth(const SimplifiedGame& now) {
    if (now.lives == 0 || now.worn_unknown < 0 || now.worn_unknown > now.clues_left) return 0;
    thread_local std::map<SimplifiedGame, double> solved;
    if (const auto known = solved.find(now); known != solved.end()) return known->second;
    return solved[now] = solve(now);
}

}  // namespace

double worth_of_searching(const SimplifiedGame& now, double finds) {
    return success * std::lerp(worth(now), after_a_clue(now), finds) + (1 - success) * after_failing(now);
}

double worth_of_revealing(const SimplifiedGame& now) {
    const int turned = std::min(2, now.hidden);
    const double after = mean_over(turned, chance_to_fit(now), [&](int fitting) {
        return worth(
            {now.lives, now.clues_left, now.worn_unknown, now.possible + fitting, now.hidden - turned});
    });
    return success * after + (1 - success) * after_failing(now);
}

}  // namespace inquest::foxtrail
