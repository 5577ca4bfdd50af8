#include "solver/assistant/questions.hpp"

#include "reason/advice/guesses.hpp"
#include "reason/deals/search.hpp"

namespace inquest::solver::assistant {
namespace {

template <class Chance>
Grid grid_of(const Notes& notes, Chance chance) {
    Grid grid(notes.cards.size());
    for (deals::Card card = 0; card < std::ssize(grid); ++card) {
        for (const deals::Owner owner : notes.columns()) grid[card].emplace_back(chance(card, owner));
    }
    return grid;
}

Odds odds_of(const Notes& notes, const Report& report) {
    Odds odds{.grid = grid_of(notes, std::bind_front(&deals::Odds::of, &report.odds)),
              .deals = deals::to_string(report.odds.total),
              .remaining = static_cast<int>(report.remaining)};
    for (const auto& [cards, count] : report.solutions)
        odds.likeliest.push_back({numbers_of(cards), deals::ratio(count, report.odds.total)});
    return odds;
}

Grid proved_grid(const Notes& notes, const deals::Holdings& possible) {
    return grid_of(notes, [&](deals::Card card, deals::Owner owner) -> std::optional<double> {
        const deals::OwnerSet owners = deals::owners_of(possible, card);
        if (!owners.contains(owner)) return 0;
        return owners.size() == 1 ? std::optional(1.0) : std::nullopt;
    });
}

tl::unexpected<Refusal> unanswered(const deals::Refusal& refusal) {
    return refuse("There is no answer: {}.", refusal.message);
}

}  // namespace

Refusable<Analysis> analyse(const Pad& pad, const deals::Limits& limits) {
    const auto notes = notes_of(pad);
    if (!notes) return refusal_of(notes);
    const auto report = solve(*notes, limits);
    if (report) return odds_of(*notes, *report);
    const auto& [conflict, problems] = report.error();
    if (!conflict.empty()) return clash_of(pad, notes->position, conflict);
    const auto possible = deals::consistent_holdings(notes->position, limits);
    if (!possible) return unanswered(possible.error());
    return Uncounted{proved_grid(*notes, *possible), problems.front().cause};
}

Refusable<Why> explain(const WhyQuery& query) {
    const auto notes = notes_of(query.pad);
    if (!notes) return refusal_of(notes);
    const deals::Position& position = notes->position;
    if (query.owner && (*query.owner < 0 || *query.owner > position.players()))
        return refuse("There is no such owner.");
    const deals::Wording wording = wording_of(*notes);
    const auto explanation =
        query.owner
            ? deals::explain_cell(position, query.card, owner_of(*query.owner, position.players()), wording)
            : deals::explain_card(position, query.card, wording);
    if (!explanation) return unanswered(explanation.error());
    return why_of(*notes, *explanation);
}

Refusable<Advice> advise(const AdviceQuery& query) {
    const auto notes = notes_of(query.pad);
    if (!notes) return refusal_of(notes);
    const deals::Position& position = notes->position;
    if (!query.naming) {
        const auto guess = solver::advise(*notes);
        if (!guess) return refuse("{}", guess.error().problems.front().cause);
        return Advice{numbers_of(*guess)};
    }
    if (auto valid = deals::validate(position, *query.naming, deals::envelope); !valid)
        return unanswered(valid.error());
    const auto counter = deals::Counter::prepare(position);
    if (!counter) return unanswered(counter.error());
    const deals::Sampler sampler = counter->sampler();
    if (sampler.total() == 0) return refuse("No deal fits these notes.");
    return Advice{numbers_of(advice::Adviser(position, sampler, notes->me).best_naming(*query.naming).cards)};
}

}  // namespace inquest::solver::assistant
