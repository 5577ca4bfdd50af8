#pragma once

// Proofs as data, in the steps that a person would take. explain.hpp puts them into words.

#include <optional>
#include <vector>

#include "reason/deals/position.hpp"

namespace inquest::deals {

struct Fact {
    Card card = 0;
    Owner owner = 0;
    bool held = true;

    Fact opposite() const { return {card, owner, !held}; }
    bool operator==(const Fact&) const = default;
};

enum class Rule {
    stated,       // the entry says so
    passed,       // the owner passed on the entry's guess
    elsewhere,    // another owner, in `owners`, holds the card
    full,         // the owner holds `given`, and has no room for more
    needs_all,    // the owner can hold only `given`, and needs them all
    only_owner,   // nobody else can hold the card
    last_option,  // of the entry's unseen show or wrong accusation, `given` are ruled out
    supposed,     // for the sake of argument: the steps from here to its `refuted` are one level deeper
    refuted,      // supposing the opposite led to a contradiction
    exhaustion,   // every deal that fits the entries agrees, and no short argument was found
    // Contradictions, which conclude nothing:
    clash,     // the owner would both hold and lack `given`, or `owners` would both hold it
    overfull,  // the owner would hold `given` and one of each of `groups`, which is too many
    crowded,   // `given` could only be with `owners`, who have room for one fewer
};

struct Step {
    Rule rule = Rule::stated;
    // The conclusion: `owner` holds all of `cards`, or none of them.
    Owner owner = 0;
    CardSet cards;
    bool held = true;

    // What `rule` speaks of.
    CardSet given;
    OwnerSet owners;
    std::vector<CardSet> groups;

    std::vector<EntryIndex> entries;
    // The earlier steps that it builds on.
    std::vector<int> from;
    // How many suppositions it is made under.
    int depth = 0;
};

struct Proof {
    std::vector<Fact> facts;
    std::vector<Step> steps;

    // All that the steps cite, in order. These alone force the facts.
    std::vector<EntryIndex> entries() const;
};

// One proof of all the facts, or none if any of them is false in some deal.
Answer<std::optional<Proof>> prove(const Position& position, const std::vector<Fact>& facts,
                                   const Limits& limits = {});

}  // namespace inquest::deals
