#pragma once

#include "games/whispers/case.hpp"

namespace inquest::whispers::generator {

// What a case asks of its players.
struct Demands {
    int facts = 0;
    // The names, places and numbers in those facts.
    int details = 0;
    // The conclusions that the review draws on the way to the three answers, these included.
    int steps = 0;
    // The most facts that one step weighs together.
    int widest_step = 0;

    int effort() const { return 3 * facts + details + steps; }
};

Demands measure(const Case& file);

struct Range {
    int least = 0;
    int most = 0;

    bool holds(int value) const { return value >= least && value <= most; }
};

struct Band {
    Range facts;
    Range effort;
    int fewest_steps = 0;
    int widest_step = 0;

    bool holds(const Demands& demands) const {
        return facts.holds(demands.facts) && effort.holds(demands.effort()) &&
               demands.steps >= fewest_steps && demands.widest_step <= widest_step;
    }
};

inline constexpr std::array<Band, hardest> bands{{
    {.facts = {6, 7}, .effort = {26, 39}, .fewest_steps = 3, .widest_step = 3},
    {.facts = {7, 9}, .effort = {40, 49}, .fewest_steps = 4, .widest_step = 4},
    {.facts = {9, 11}, .effort = {50, 59}, .fewest_steps = 5, .widest_step = 5},
    {.facts = {11, 14}, .effort = {60, 90}, .fewest_steps = 6, .widest_step = 5},
}};

inline const Band& band_of(int difficulty) { return bands.at(difficulty - 1); }

}  // namespace inquest::whispers::generator
