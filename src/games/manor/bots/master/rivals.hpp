#pragma once

// Judgements of what rivals know, averaged over deals that fit what we know.

#include "games/manor/manor.hpp"
#include "reason/deals/counter.hpp"

namespace inquest::manor {

// The chance that some rival wins before our next turn.
double danger_from_rivals(const Sight<Manor>& sight, const deals::Sampler& sampler, Rng& rng);

// Of these cards of ours, the one that leaves the asker with the most still to rule out.
Card safest_to_show(const std::vector<Card>& cards, const Sight<Manor>& sight, const deals::Sampler& sampler,
                    Rng& rng);

}  // namespace inquest::manor
