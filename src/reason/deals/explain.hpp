#pragma once

// Proofs in plain sentences.

#include <optional>
#include <string>
#include <vector>

#include "reason/deals/proof.hpp"

namespace inquest::deals {

// What to call things. Each list must be as long as the position's.
struct Wording {
    std::vector<std::string> cards;
    std::vector<std::string> players;
    // The player who is spoken to as "you".
    std::optional<Owner> me;
    // Put in brackets after what an entry says, as in "East passed on Sash (turn 3)". May be empty strings.
    std::vector<std::string> entries;
};

struct Sentence {
    std::string text;
    std::vector<EntryIndex> entries;
    // The earlier steps that it builds on, and how many suppositions it is made under.
    std::vector<int> from;
    int depth = 0;
};

struct Explanation {
    // Whether the question is settled. If not, `steps` proves what is known of the card so far.
    bool proved = false;
    // The answer in one sentence.
    std::string verdict;
    std::vector<Sentence> steps;
    // Entries that bear on the card without settling it.
    std::vector<Sentence> open;
    // The entries that `steps` rests on, in order.
    std::vector<EntryIndex> entries;
};

// Where the card is, and why; or else where it cannot be, and what remains open.
Answer<Explanation> explain_card(const Position& position, Card card, const Wording& wording,
                                 const Limits& limits = {});

// Why the owner holds or lacks the card; or else what is known of the card.
Answer<Explanation> explain_cell(const Position& position, Card card, Owner owner, const Wording& wording,
                                 const Limits& limits = {});

// A proof of at least one fact.
Explanation narrate(const Position& position, const Proof& proof, const Wording& wording);

// What an entry says, without its label: "East guessed Birch and Sash; South passed; you showed Sash."
std::string describe(const Entry& entry, const Wording& wording);

}  // namespace inquest::deals
