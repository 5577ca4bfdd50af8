#include "games/whispers/content/generator/trail.hpp"

namespace inquest::whispers::generator {
namespace {

class TrailLayer {
public:
    TrailLayer(Offer& offer, const Band& band, Rng& rng)
        : offer_(offer), band_(band), rng_(rng), open_(offer.findings) {}

    std::optional<Facts> lay() {
        constexpr int patience = 25;
        for (int misses = 0;
             misses < patience && !open_.empty() && std::ssize(laid_) < band_.facts.most - 1;) {
            const auto step = step_to(rng_.pick(open_));
            misses = step ? 0 : misses + 1;
            if (step) take(*step);
        }
        for (const Claim answer : offer_.answer_claims) {
            for (int misses = 0; misses < patience && !leads_to(laid_, answer); ++misses) {
                if (const auto step = step_to(answer)) take(*step);
            }
            if (!leads_to(laid_, offer_.answer_claims.front())) return std::nullopt;
        }
        return laid_;
    }

private:
    bool leads_to(const Facts& facts, Claim finding) {
        return offer_.reasoner.forces(offer_.claims_of(facts), finding);
    }

    // A few new clues that force the finding, given earlier ones. Each step but the first builds on those.
    std::optional<Facts> step_to(Claim finding) {
        const Facts unused = offer_.others_than(laid_, rng_);
        auto step =
            offer_.reasoner.few_reasons(offer_.claims_of(unused), finding, found_, band_.widest_step - 1);
        if (!step) return std::nullopt;
        for (int& place : *step) place = unused[place];
        return found_.empty() || !leads_to(*step, finding) ? step : std::nullopt;
    }

    void take(const Facts& step) {
        laid_.insert(laid_.end(), step.begin(), step.end());
        Claims still_open;
        for (const Claim finding : open_) (leads_to(laid_, finding) ? found_ : still_open).push_back(finding);
        open_ = std::move(still_open);
    }

    Offer& offer_;
    const Band& band_;
    Rng& rng_;
    Facts laid_;
    Claims open_;
    Claims found_;
};

}  // namespace

std::optional<Facts> lay_trail(Offer& offer, const Band& band, Rng& rng) {
    return TrailLayer(offer, band, rng).lay();
}

}  // namespace inquest::whispers::generator
