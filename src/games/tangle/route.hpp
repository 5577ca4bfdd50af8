#pragma once

// Chains and their rules, as players are shown them.

#include "games/tangle/web.hpp"

namespace inquest::tangle {

// A character fits when it has at least `needed` of the values, or, if negated, when it has not.
// A non-character fits no rule.
struct Rule {
    // Empty for Own value, where they are the guesser's secret.
    std::vector<Value> values;
    int needed = 1;
    bool negated = false;
    // A few words: "tall", "not hat", "dress or sweater".
    std::string text;
    bool operator==(const Rule&) const = default;
};
INQUEST_DESCRIBE(Rule, (values, needed, negated, text))

// One way along a chain.
struct Route {
    // Its face-up cards in order, without headquarters.
    std::vector<Spot> path;
    // What it asks in the end, after any Rule Change and Negate.
    Demand demand = Demand::height;
    bool negated = false;
    // Absent if the path is empty or ends on a non-character. A Flee at the end may yet change it.
    std::optional<Rule> rule;
    // The guessing cards on it.
    std::vector<Kind> powers;
    // Only in a preview: the rest depends on the card that is about to be seen.
    bool unknown = false;
    bool operator==(const Route&) const = default;
};
INQUEST_DESCRIBE(Route, (path, demand, negated, rule, powers, unknown))

struct Chain {
    // The way that it leaves headquarters, and what headquarters asks of it.
    Facing leaves = Facing::up;
    Demand demand = Demand::height;
    // One, or several with different outcomes while a Multiarrow or a Taxi leaves a choice.
    std::vector<Route> routes;
    bool operator==(const Chain&) const = default;
};
INQUEST_DESCRIBE(Chain, (leaves, demand, routes))

using Chains = std::array<Chain, chain_count>;

}  // namespace inquest::tangle
