#pragma once

#include "reason/deals/counter.hpp"

namespace inquest::bench {

// What the plain count makes of a player's own hand.
enum class OwnHand {
    // That each of its cards is theirs. That the others are not emerges only as the hand fills.
    listed,
    // Also, from the start, that no other card is: one step of propagation.
    closed,
};

// The yardstick: the same exact odds by the textbook method. It deals the cards in their own order,
// forward and then backward, and keeps each layer's states in a hash table.
// For positions with no undealt cards, hands of at most 15 and at most 80 unseen shows.
deals::Odds plain_odds(const deals::Position& position, OwnHand own_hand);

}  // namespace inquest::bench
