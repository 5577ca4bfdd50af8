#pragma once

// Questions that need only one deal for an answer. They take microseconds, even where counting is refused.

#include <optional>
#include <vector>

#include "reason/deals/position.hpp"

namespace inquest::deals {

// Some deal that fits, or none if the entries contradict each other. For a fair draw, see `Sampler`.
Answer<std::optional<Holdings>> find_deal(const Position& position, const Limits& limits = {});

// For each owner, the cards that it holds in at least one deal. All empty if no deal fits.
Answer<Holdings> possible_holdings(const Position& position, const Limits& limits = {});

// The same, for a question that means nothing unless a deal fits: if none does, it is refused.
Answer<Holdings> consistent_holdings(const Position& position, const Limits& limits = {});

// How many different envelopes the deals have. It takes a fraction of a microsecond for most of them.
Answer<std::int64_t> count_envelopes(const Position& position, const Limits& limits = {});

// Those whose set in `holdings` has the card. With `possible_holdings`, one owner means that it is proved.
OwnerSet owners_of(const Holdings& holdings, Card card);

// Entries, in order, that no deal fits and from which none can be dropped. Empty if a deal fits them all.
// Where there are several such sets, it gives one that ends as early as possible.
Answer<std::vector<EntryIndex>> find_conflict(const Position& position, const Limits& limits = {});

}  // namespace inquest::deals
