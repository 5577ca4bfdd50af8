#pragma once

#include <string_view>
#include <vector>

#include "reason/deals/counter.hpp"
#include "solver/read.hpp"
#include "solver/repairs.hpp"

namespace inquest::solver {

inline constexpr std::size_t most_solutions = 10;

// The first half of the work, which gives the grid.
struct Counted {
    deals::Counter counter;
    deals::Odds odds;
};

struct Report {
    deals::Odds odds;
    // The likeliest envelopes, best first, and how many there are in all.
    std::vector<deals::WeightedEnvelope> solutions;
    std::size_t remaining = 0;
};

// Why sound notes get no answer.
struct Failure {
    // Entries that contradict each other, from which none can be dropped; empty if the cause is another.
    std::vector<deals::EntryIndex> conflict;
    Repairs repairs;
    // The cause, and then each of those entries and repairs at its place in the file.
    Problems problems;
};

tl::expected<Counted, Failure> count(const Notes& notes, const deals::Limits& limits = {});
// The second half, which finds the solutions.
tl::expected<Report, Failure> rank(const Notes& notes, const Counted& counted,
                                   const deals::Limits& limits = {});
// Both halves.
tl::expected<Report, Failure> solve(const Notes& notes, const deals::Limits& limits = {});

// The guess that Master would make in the quick game, as `me` or as an onlooker who may ask everyone.
tl::expected<deals::CardSet, Failure> advise(const Notes& notes);

// Where the card of this name is, and why. It needs no count, so it answers for notes too large for `solve`.
tl::expected<deals::Explanation, Failure> explain(const Notes& notes, std::string_view card);

}  // namespace inquest::solver
