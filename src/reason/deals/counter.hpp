#pragma once

// Exact counting of the deals that fit a position.
//
//     auto counter = Counter::prepare(position);
//     if (!counter) return counter.error().message;
//     double chance = counter->odds().of(card, envelope);

#include <array>
#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "reason/deals/position.hpp"

namespace inquest::deals {

// A position whose number of deals might not fit is refused, so a count never overflows.
__extension__ using Count = unsigned __int128;

std::string to_string(Count count);

// `part / whole`, which is 0 or 1 only when that is exact. It is 0 if `whole` is.
double ratio(Count part, Count whole);

struct Odds {
    Count total = 0;
    // `deals[card][owner]`: in how many of them the owner holds the card.
    std::vector<std::array<Count, max_owners>> deals;

    double of(Card card, Owner owner) const { return ratio(deals[card][owner], total); }
    bool operator==(const Odds&) const = default;
};

struct WeightedEnvelope {
    CardSet cards;
    Count deals = 0;

    bool operator==(const WeightedEnvelope&) const = default;
};

// The likelier comes first; among equals, the one with the earliest cards.
bool ranks_before(const WeightedEnvelope& a, const WeightedEnvelope& b);

struct Plan;

// Numbers the deals, so that any one can be had in about a microsecond.
class Sampler {
public:
    Count total() const { return total_; }

    // Each rank below `total()` gives a different deal.
    Holdings deal(Count rank) const;

    // An exactly uniform deal, from a source of uniform 64-bit words. `total()` must not be 0.
    template <std::invocable Random>
        requires(sizeof(std::invoke_result_t<Random&>) == sizeof(std::uint64_t))
    Holdings draw(Random&& random) const {
        // Words below 2^128 mod total would make the lowest ranks likelier.
        const Count uneven = -total_ % total_;
        while (true) {
            const Count high = random();
            const Count word = high << 64 | random();
            if (word >= uneven) return deal(word % total_);
        }
    }

private:
    friend class Counter;
    explicit Sampler(std::shared_ptr<const Plan> plan);

    std::shared_ptr<const Plan> plan_;
    std::variant<std::vector<std::uint64_t>, std::vector<Count>> completions_;
    Count total_ = 0;
};

// A position made ready for counting. Each question does its own work, so ask only for what you need:
// `odds` costs about twice as much as `total` or `sampler`, and `envelopes` up to ten times as much.
class Counter {
public:
    // Works out how large the count will be, and refuses before starting on one that is past the limits.
    static Answer<Counter> prepare(const Position& position, const Limits& limits = {});

    // The size of the counting table, which `Limits::states` bounds.
    std::int64_t states() const;

    // 0 if the entries contradict each other.
    Count total() const;
    Odds odds() const;
    // Every envelope that some deal has, in no particular order but always the same one.
    Answer<std::vector<WeightedEnvelope>> envelopes() const { return envelopes_within(limits_); }
    Answer<std::vector<WeightedEnvelope>> envelopes_within(const Limits& limits) const;
    // The `most` likeliest of them, best first, for much less work where there are many. Pass it `odds()`.
    Answer<std::vector<WeightedEnvelope>> likeliest(std::size_t most, const Odds& odds) const;
    Sampler sampler() const { return Sampler(plan_); }

private:
    Counter(std::shared_ptr<const Plan> plan, const Limits& limits)
        : plan_(std::move(plan)), limits_(limits) {}

    std::shared_ptr<const Plan> plan_;
    Limits limits_;
};

// The `most` likeliest envelopes, best first.
std::vector<WeightedEnvelope> likeliest(std::vector<WeightedEnvelope> envelopes, std::size_t most);

}  // namespace inquest::deals
