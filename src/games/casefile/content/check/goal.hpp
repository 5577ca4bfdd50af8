#pragma once

#include "games/casefile/content/check/routes.hpp"

namespace inquest::casefile {

// Something to gather: all the pages of any one set.
struct Want {
    std::vector<std::vector<PageId>> sets;
    int points = 0;
    bool required = true;
    // It also takes one page from each of these, for the words that fill its blanks.
    std::vector<Pages> mentions;
};

struct Goal {
    std::vector<Want> wants;
    // For what was gathered, less Stress.
    std::optional<int> points;
};

Want want_of(const Case& file, const Puzzle& puzzle);

// Evidence for every main question, and the pass mark.
Goal winning_goal(const Case& file);

bool has_gathered(const State& state, const Want& want);
int points_towards(const State& state, const Goal& goal);
bool has_reached(const State& state, const Goal& goal);

// A guess at the best way to a goal. It guides the search, and proves nothing.
struct RouteEstimate {
    // The pages to read.
    Pages plan;
    // In hours, with shortages counted as the hours that they tend to cost.
    int distance = 0;
    bool short_of_authority = false;
    bool short_of_tokens = false;
};

// Logic may allow thousands of lines of evidence. This keeps the few that look cheapest, for `look_ahead`.
Goal narrowed(const Routes& routes, const State& state, Goal goal);

// Nothing if a required want, or the points, are out of reach for good.
std::optional<RouteEstimate> look_ahead(const Routes& routes, const State& state, const Goal& goal);

}  // namespace inquest::casefile
