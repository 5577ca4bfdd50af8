#include "reason/deals/counter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reason/deals/counting/envelopes.hpp"
#include "reason/deals/counting/merged_sweep.hpp"
#include "reason/deals/counting/passes.hpp"
#include "reason/deals/counting/ranking.hpp"

namespace inquest::deals {
namespace {

// The bound on the total is loose, and a merged plan finds the true one for less than 128 bits would cost.
bool total_fits_64_bits(const Plan& plan) {
    if (plan.fits_64_bits) return true;
    const Plan smaller = merged(plan);
    const Count ways = merged_completions<Count>(smaller, plan.residue.open, Choices::both).front();
    return ways * smaller.factor >> 64 == 0;
}

}  // namespace

std::string to_string(Count count) { return fmt::to_string(count); }

double ratio(Count part, Count whole) {
    if (part == 0) return 0;
    if (part == whole) return 1;
    return std::min(static_cast<double>(part) / static_cast<double>(whole), std::nextafter(1.0, 0.0));
}

Answer<Counter> Counter::prepare(const Position& position, const Limits& limits) {
    if (auto valid = validate(position); !valid) return tl::unexpected(valid.error());
    auto plan = make_plan(position, limits);
    if (!plan) return tl::unexpected(plan.error());
    return Counter(std::make_shared<const Plan>(std::move(*plan)), limits);
}

std::int64_t Counter::states() const { return plan_->states(); }

Count Counter::total() const { return sampler().total(); }

Odds Counter::odds() const {
    return total_fits_64_bits(*plan_) ? Passes<std::uint64_t>::odds(*plan_) : Passes<Count>::odds(*plan_);
}

Answer<std::vector<WeightedEnvelope>> Counter::envelopes_within(const Limits& limits) const {
    return weigh_envelopes(*plan_, limits);
}

Answer<std::vector<WeightedEnvelope>> Counter::likeliest(std::size_t most, const Odds& odds) const {
    return rank_envelopes(*plan_, odds, most, limits_);
}

Sampler::Sampler(std::shared_ptr<const Plan> plan) : plan_(std::move(plan)) {
    if (plan_->impossible) return;
    if (plan_->fits_64_bits) {
        completions_ = Passes<std::uint64_t>::completions(*plan_);
    } else {
        completions_ = Passes<Count>::completions(*plan_);
    }
    total_ = std::visit([](const auto& completions) -> Count { return completions.front(); }, completions_);
}

Holdings Sampler::deal(Count rank) const {
    return std::visit(
        [&]<class Number>(const std::vector<Number>& completions) {
            return Passes<Number>::deal(*plan_, completions, static_cast<Number>(rank));
        },
        completions_);
}

bool ranks_before(const WeightedEnvelope& a, const WeightedEnvelope& b) {
    if (a.deals != b.deals) return a.deals > b.deals;
    return std::ranges::lexicographical_compare(a.cards, b.cards);
}

std::vector<WeightedEnvelope> likeliest(std::vector<WeightedEnvelope> envelopes, std::size_t most) {
    const auto end = envelopes.begin() + static_cast<std::ptrdiff_t>(std::min(most, envelopes.size()));
    std::partial_sort(envelopes.begin(), end, envelopes.end(), ranks_before);
    envelopes.erase(end, envelopes.end());
    return envelopes;
}

}  // namespace inquest::deals
