#pragma once

// Tracing the web.

#include <boost/container/small_vector.hpp>

#include "games/tangle/table.hpp"

namespace inquest::tangle {

// A Rule without its words.
struct Condition {
    Values values = 0;
    int needed = 1;
    bool negated = false;

    bool is_own_value() const { return values == 0; }

    // The characters that a guesser with this suspect may name.
    Cards allows(Card suspect) const {
        const Cards fitting = having(is_own_value() ? values_of(suspect) : values, needed);
        return negated ? characters - fitting : fitting;
    }

    bool operator==(const Condition&) const = default;
};

Condition condition_of(const Rule& rule);
Rule rule_of(const Condition& condition);

struct Powers {
    bool strict_research = false;
    bool wide_sweep = false;
    bool last_chance = false;

    void add(Kind kind) {
        strict_research |= kind == Kind::strict_research;
        wide_sweep |= kind == Kind::wide_sweep;
        last_chance |= kind == Kind::last_chance;
    }
    void operator|=(Powers other) {
        strict_research |= other.strict_research;
        wide_sweep |= other.wide_sweep;
        last_chance |= other.last_chance;
    }
    bool operator==(const Powers&) const = default;
};

// What a route comes to.
struct Ending {
    std::optional<Condition> condition;
    Powers powers;
    bool unknown = false;
    // Where it ends, if that is on a Flee.
    std::optional<Spot> flee;
    bool operator==(const Ending&) const = default;
};

// The same routes as `routes_of`, without their paths, for searching.
struct Endings {
    boost::container::small_vector<Ending, 4> list;
    // Every card that a route stands on or passes over face down.
    Spots touched;
};
Endings endings_of(const Table& table, int chain);

std::vector<Route> routes_of(const Table& table, int chain);

// The routes that are settled, and every route of the other chains.
Chains chains_of(const Table& table);

// The face-up cards that a Flee may swap with.
std::vector<Spot> escapes_from(const Table& table, Spot flee);

// Swaps two cards. The settled routes keep their paths, and take their rules from what lies there now.
void swap_cards(Table& table, Spot one, Spot other);

// What the three chains ask of the guess.
struct Reading {
    std::array<std::optional<Condition>, chain_count> conditions;
    Powers powers;
};
Reading reading_of(const Table& table);

}  // namespace inquest::tangle
