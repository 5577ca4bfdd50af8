#include "solver/report.hpp"

#include <fmt/format.h>

#include "content/names.hpp"
#include "core/text.hpp"
#include "reason/advice/guesses.hpp"
#include "reason/deals/search.hpp"

namespace inquest::solver {
namespace {

tl::unexpected<Failure> failure(const Notes& notes, std::string cause, std::string fix) {
    return tl::unexpected(Failure{.problems = {{notes.file, 0, 0, std::move(cause), std::move(fix)}}});
}

tl::unexpected<Failure> too_large(const Notes& notes, const deals::Refusal& refusal) {
    return failure(notes, fmt::format("These notes are past the solver's limits: {}.", refusal.message),
                   "Each pass or seen card that you add makes the count smaller.");
}

tl::unexpected<Failure> contradiction(const Notes& notes, const std::vector<deals::EntryIndex>& conflict) {
    auto result =
        conflict.size() == 1
            ? failure(notes, "No deal fits these notes: this entry contradicts the hand sizes.",
                      "Correct it.")
            : failure(notes,
                      fmt::format("No deal fits these notes: these {} entries contradict each other.",
                                  conflict.size()),
                      "Correct one of them.");
    result.value().conflict = conflict;
    const deals::Wording wording = wording_of(notes);
    for (const deals::EntryIndex index : conflict) {
        const Place place = index < std::ssize(notes.places) ? notes.places[index] : Place{};
        result.value().problems.push_back({notes.file, place.line, place.column,
                                           fmt::format("({}) {}", wording.entries[index],
                                                       describe(notes.position.entries[index], wording))});
    }
    return result;
}

// A contradiction is the more useful news, and can be found even in notes too large to count.
tl::unexpected<Failure> diagnose(const Notes& notes, const deals::Refusal& refusal) {
    const auto conflict = deals::find_conflict(notes.position);
    if (!conflict) return too_large(notes, conflict.error());
    return conflict->empty() ? too_large(notes, refusal) : contradiction(notes, *conflict);
}

}  // namespace

tl::expected<Report, Failure> solve(const Notes& notes, const deals::Limits& limits) {
    const auto counter = deals::Counter::prepare(notes.position, limits);
    if (!counter) return diagnose(notes, counter.error());
    auto envelopes = counter->envelopes();
    if (!envelopes) return diagnose(notes, envelopes.error());
    if (envelopes->empty()) return diagnose(notes, {});
    const std::size_t remaining = envelopes->size();
    return Report{counter->odds(), deals::likeliest(*std::move(envelopes), most_solutions), remaining};
}

tl::expected<deals::CardSet, Failure> advise(const Notes& notes) {
    const auto guess = advice::best_guess(notes.position, notes.me);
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
