#include "games/manor/coach/judging.hpp"

#include <algorithm>

#include "games/manor/knowledge.hpp"
#include "reason/advice/guesses.hpp"
#include "reason/deals/search.hpp"

namespace inquest::manor {
namespace {

// In bits. Worth is estimated, so a smaller gain may be no gain at all.
constexpr double gain_worth_mentioning = 0.25;

deals::Answer<std::vector<deals::WeightedEnvelope>> envelopes_in(const deals::Position& known) {
    return deals::Counter::prepare(known, quick_enough).and_then(&deals::Counter::envelopes);
}

}  // namespace

std::optional<int> solutions_left(const deals::Position& known) {
    const auto envelopes = envelopes_in(known);
    return envelopes ? std::optional<int>(envelopes->size()) : std::nullopt;
}

std::optional<double> chance_of(const Theory& theory, const deals::Position& known) {
    const auto envelopes = envelopes_in(known);
    if (!envelopes) return std::nullopt;
    const deals::CardSet named = for_solver(theory.cards());
    deals::Count fitting = 0;
    deals::Count total = 0;
    for (const auto& [cards, count] : *envelopes) {
        total += count;
        if (cards == named) fitting = count;
    }
    return deals::ratio(fitting, total);
}

std::optional<Waste> waste_in(const ReviewedGuess& guess, const deals::Position& known) {
    if (proved_solution(known)) return Waste::already_solved;
    const auto possible = deals::possible_holdings(known);
    if (!possible) return std::nullopt;
    const deals::CardSet named = for_solver(guess.theory.cards());
    if (std::ranges::any_of(guess.passed, [&](Seat seat) { return (*possible)[seat].meets(named); }))
        return std::nullopt;
    if (guess.shown && deals::owners_of(*possible, *guess.shown).size() > 1) return std::nullopt;
    return Waste::answer_known;
}

std::optional<Theory> better_than(const Theory& guess, Seat guesser, RoomChoice room,
                                  const deals::Position& known) {
    const auto counter = deals::Counter::prepare(known, quick_enough);
    if (!counter) return std::nullopt;
    const advice::Adviser adviser(known, counter->sampler(), guesser);
    const auto best = room == RoomChoice::fixed ? adviser.best_naming(guess.room) : adviser.best();
    const double gain = best.worth - adviser.worth(for_solver(guess.cards()));
    return gain >= gain_worth_mentioning ? std::optional(theory_of(best.cards)) : std::nullopt;
}

}  // namespace inquest::manor
