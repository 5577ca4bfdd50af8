#pragma once

// Finding the deals that rivals' guesses point to. Few of all the deals give nobody a card that they named,
// so an even draw would mostly miss those that matter.

#include "reason/advice/rival.hpp"
#include "reason/deals/counter.hpp"

namespace inquest::advice {

struct DrawnDeal {
    deals::Holdings holdings;
    // How much more often it is drawn than an even draw would have it, up to a factor that all share.
    double favour = 1;
};

// Deals that fit the position, which must have one. It is a Metropolis walk that swaps two cards at a step;
// or an even spread, where that can hold every deal or nobody has guessed.
std::vector<DrawnDeal> draw_deals(const deals::Position& position, const deals::Sampler& sampler,
                                  const std::vector<Rival>& rivals, int count, std::mt19937_64& luck);

// The places of `count` items, each as often as its weight deserves, in order.
std::vector<int> in_proportion(const std::vector<double>& weights, int count);

}  // namespace inquest::advice
