#pragma once

// What the player being asked may do, if they hold a given suspect. The rules ask this of the real one,
// and the notebook asks it of every other.

#include <boost/container/static_vector.hpp>
#include <string_view>

#include "games/tangle/actions.hpp"
#include "games/tangle/rules/chains.hpp"

namespace inquest::tangle {

// Why something may not be done, or nothing if it may.
using Objection = std::optional<std::string_view>;

Objection objection_to(const Action& action, const Table& table, Card suspect);

// Those of the suspects whose holder could have taken an action that is legal with at least one.
Cards who_could(const Action& action, const Table& table, Cards suspects);

Objection objection_to(const Rotate& rotate, const Table& table, Card suspect);
Objection objection_to(const Flip& flip, const Table& table, Card suspect);
Objection objection_to(const Add& add, const Table& table, Card suspect);
Objection objection_to(const Trace& trace, const Table& table, Card suspect);
Objection objection_to(const Guess& guess, const Table& table, Card suspect);
Objection objection_to(const Call& call, const Table& table, Card suspect);

std::vector<Modification> modifications(const Table& table, Card suspect);
bool owes_buddy(const Table& table, Card suspect);

// Makes a modification as far as can be foreseen: a card that comes face up is left unknown.
void foresee(Table& table, const Modification& modification);

// The gaps where a card may be added, and the cards that may be replaced.
std::vector<Spot> free_spots(const Table& table);
std::vector<Spot> card_spots(const Table& table);

// A legal choice of chains, one bit each, and the characters that may then be named.
struct Choice {
    unsigned chains = 0;
    Cards cards;

    bool follows(int chain) const { return (chains >> chain & 1) != 0; }
    std::vector<int> follow() const;
};
using Choices = boost::container::static_vector<Choice, chain_count>;

// Empty when the player must say "You have no suspect".
Choices choices(const Table& table, const Reading& reading, Card suspect);

std::vector<Seat> may_call(const Table& table, Card suspect);

}  // namespace inquest::tangle
