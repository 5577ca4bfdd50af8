#include "solver/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "reason/advice/guesses.hpp"
#include "reason/deals/search.hpp"
#include "solver/contradiction.hpp"

namespace inquest::solver {
namespace {

// Within these, weighing every envelope is quicker than setting out to rank them.
constexpr std::int64_t small_table = 100'000;
constexpr std::int64_t few_steps = 400'000;
constexpr std::int64_t few_envelopes = 10'000;

Report report_of(const deals::Odds& odds, std::vector<deals::WeightedEnvelope> all) {
    const std::size_t remaining = all.size();
    return {odds, deals::likeliest(std::move(all), most_solutions), remaining};
}

tl::unexpected<Failure> failure(const Notes& notes, std::string cause, std::string fix) {
    return tl::unexpected(Failure{.problems = {{notes.file, 0, 0, std::move(cause), std::move(fix)}}});
}

tl::unexpected<Failure> too_large(const Notes& notes, const deals::Refusal& refusal) {
    return failure(notes, fmt::format("These notes are past the solver's limits: {}.", refusal.message),
                   "Each pass or seen card that you add makes the count smaller.");
}

tl::unexpected<Failure> contradiction(const Notes& notes, const std::vector<deals::EntryIndex>& conflict) {
    Repairs repairs = repairs_of(notes, conflict);
    Problems problems = contradiction_problems(notes, conflict, repairs);
    return tl::unexpected(Failure{conflict, std::move(repairs), std::move(problems)});
}

// A contradiction is the more useful news, and can be found even in notes too large to count.
tl::unexpected<Failure> diagnose(const Notes& notes, const deals::Refusal& refusal) {
    const auto conflict = deals::find_conflict(notes.position);
    if (!conflict) return too_large(notes, conflict.error());
    return conflict->empty() ? too_large(notes, refusal) : contradiction(notes, *conflict);
}

}  // namespace

tl::expected<Counted, Failure> count(const Notes& notes, const deals::Limits& limits) {
    const auto counter = deals::Counter::prepare(notes.position, limits);
    if (!counter) return diagnose(notes, counter.error());
    deals::Odds odds = counter->odds();
    if (odds.total == 0) return diagnose(notes, {});
    return Counted{*counter, std::move(odds)};
}

tl::expected<Report, Failure> rank(const Notes& notes, const Counted& counted, const deals::Limits& limits) {
    const auto& [counter, odds] = counted;
    if (counter.states() < small_table) {
        deals::Limits few = limits;
        few.envelope_states = std::min(few.envelope_states, few_steps);
        few.envelopes = std::min(few.envelopes, few_envelopes);
        if (auto all = counter.envelopes_within(few)) return report_of(odds, *std::move(all));
    }
    const auto remaining = deals::count_envelopes(notes.position, limits);
    auto best = remaining ? counter.likeliest(most_solutions, odds) : tl::unexpected(remaining.error());
    if (best) return Report{odds, *std::move(best), static_cast<std::size_t>(*remaining)};
    // Weighing every envelope needs no search, and its cost does not depend on how close the best are.
    if (auto all = counter.envelopes()) return report_of(odds, *std::move(all));
    return too_large(notes, best.error());
}

tl::expected<Report, Failure> solve(const Notes& notes, const deals::Limits& limits) {
    return count(notes, limits).and_then([&](const Counted& counted) {
        return rank(notes, counted, limits);
    });
}

tl::expected<deals::CardSet, Failure> advise(const Notes& notes) {
    const auto guess =
        advice::best_guess(notes.position, notes.me, {},
                           notes.asks_everyone() ? advice::Asking::everyone : advice::Asking::in_turn);
    if (!guess) return diagnose(notes, guess.error());
    return *guess;
}

tl::expected<deals::Explanation, Failure> explain(const Notes& notes, std::string_view card) {
    const auto found = content::find_name(card, notes.cards);
    if (!found) {
        return failure(notes, fmt::format("There is no card called {}.", in_quotes(card)),
                       content::suggest_name(card, notes.cards));
    }
    auto explanation = deals::explain_card(notes.position, *found, wording_of(notes));
    if (!explanation) return diagnose(notes, explanation.error());
    return *std::move(explanation);
}

}  // namespace inquest::solver
