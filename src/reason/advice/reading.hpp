#pragma once

// A reading of the table: the deals that fit, weighed by how likely each makes what the rivals chose to ask
// and to show. It is a judgement and never a proof, and it is the same every time.

#include "reason/advice/walk.hpp"

namespace inquest::advice {

class Reading {
public:
    // Enough to choose a guess by, in less than a millisecond.
    static constexpr int usual_deals = 384;

    // The sampler is the position's, and has a deal. Everybody but the reader is a rival.
    Reading(const deals::Position& position, const deals::Sampler& sampler,
            std::optional<deals::Owner> reader, const Setting& setting = {}, int deals_weighed = usual_deals);

    struct Envelope {
        deals::CardSet cards;
        double chance = 0;
    };

    Envelope likeliest_envelope() const;
    // The chance that some rival wins before the reader's next turn.
    double danger() const { return danger_; }
    // Deals in proportion to their weights. A few are spread evenly, in case the rivals have been misread.
    std::vector<deals::Holdings> spread(int count) const;

private:
    std::vector<DrawnDeal> deals_;
    std::vector<double> chances_;
    double danger_ = 0;
};

}  // namespace inquest::advice
