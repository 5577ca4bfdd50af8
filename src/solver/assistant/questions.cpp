#include "solver/assistant/questions.hpp"

#include <algorithm>

#include "reason/advice/guesses.hpp"
#include "reason/deals/search.hpp"
#include "solver/showing.hpp"

namespace inquest::solver::assistant {
namespace {

// With fewer states than this, the solutions take too little time to be worth a second request.
constexpr std::int64_t quick_states = 200'000;

template <class Chance>
Grid grid_of(const Notes& notes, Chance chance) {
    Grid grid(notes.cards.size());
    for (deals::Card card = 0; card < std::ssize(grid); ++card) {
        for (const deals::Owner owner : notes.columns()) grid[card].emplace_back(chance(card, owner));
    }
    return grid;
}

Grid counted_grid(const Notes& notes, const deals::Odds& odds) {
    return grid_of(notes, std::bind_front(&deals::Odds::of, &odds));
}

Odds odds_of(const Notes& notes, const Report& report) {
    Odds odds{.grid = counted_grid(notes, report.odds),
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

Refusable<Analysis> analyse(const Pad& pad, const deals::Limits& limits, Haste haste) {
    const auto notes = notes_of(pad);
    if (!notes) return refusal_of(notes);
    const auto counted = count(*notes, limits);
    if (!counted) {
        if (!counted.error().conflict.empty()) return clash_of(pad, *notes, counted.error());
        const auto possible = deals::consistent_holdings(notes->position, limits);
        if (!possible) return unanswered(possible.error());
        return Uncounted{proved_grid(*notes, *possible), counted.error().problems.front().cause};
    }
    std::optional<std::string> reason;
    if (haste == Haste::none || counted->counter.states() < quick_states) {
        const auto report = rank(*notes, *counted, limits);
        if (report) return odds_of(*notes, *report);
        reason = report.error().problems.front().cause;
    }
    return Unranked{counted_grid(*notes, counted->odds), deals::to_string(counted->odds.total), reason};
}

Refusable<Why> explain(const WhyQuery& query) {
    const auto notes = notes_of(query.pad);
    if (!notes) return refusal_of(notes);
    const deals::Position& position = notes->position;
    if (query.owner && (*query.owner < 0 || *query.owner >= notes->columns().size()))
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
    const advice::Setting on_a_board{position.category(position.category_of(*query.naming))};
    advice::Adviser adviser(position, advice::Reading(position, sampler, notes->me, on_a_board), notes->me);
    if (notes->asks_everyone()) adviser.set_asking(advice::Asking::everyone);
    return Advice{numbers_of(adviser.best_naming(*query.naming).cards)};
}

Refusable<ShowAdvice> advise_showing(const ShowQuery& query) {
    const auto notes = notes_of(query.pad);
    if (!notes) return refusal_of(notes);
    if (query.by < 0 || query.by >= notes->position.players() || query.by == notes->me)
        return refuse("The guess must be another player's.");
    deals::CardSet held;
    for (const int card : query.pad.hand) {
        if (std::ranges::count(query.cards, card) > 0) held.insert(card);
    }
    if (held.empty()) return refuse("You hold none of these cards.");
    auto [card, reason] = card_to_show(*notes, query.by, held);
    return ShowAdvice{card, std::move(reason)};
}

}  // namespace inquest::solver::assistant
