#include "games/manor/bots/master/rival.hpp"

#include <ranges>

#include "games/manor/bots/bots.hpp"
#include "games/manor/knowledge.hpp"

namespace inquest::manor {
namespace {

constexpr int guesses_read = 4;
// How often a player names a card for no reason that their notes give. On the board, a room is often just
// the one that they could reach.
constexpr double bluffs = 0.15;
constexpr double rooms_by_chance = 0.5;
constexpr double overlooks_the_solution = 0.05;

Card any_of(deals::CardSet cards, Rng& rng) {
    return cards.size() == 1 ? cards.front() : *std::next(cards.begin(), rng.below(cards.size()));
}

}  // namespace

ImaginedRival::ImaginedRival(const Sight<Manor>& ours, Seat rival)
    : scene_(ours.scene),
      categories_(scene_.set.categories()),
      us_(*ours.view.seat),
      seat_(rival),
      view_{.seat = rival, .players = ours.view.players} {
    bool their_turn = false;
    for (const Event& event : ours.events) {
        if (const auto* began = std::get_if<TurnBegan>(&event)) {
            if (scene_.options.may_accuse_after_guess() ? their_turn : began->seat == rival)
                last_chance_ = events_.size();
            their_turn = began->seat == rival;
        } else if (const auto* guessed = std::get_if<Guessed>(&event); guessed != nullptr && their_turn) {
            guesses_.emplace_back(events_.size(), guessed->theory);
        } else if (const auto* showed = std::get_if<Showed>(&event)) {
            events_.emplace_back(Showed{showed->seat, showed->asker, showed->theory,
                                        their_turn ? showed->card : std::nullopt});
        } else if (std::holds_alternative<Passed>(event)) {
            events_.push_back(event);
        }
    }
}

void ImaginedRival::suppose(const deals::Holdings& deal, Rng& rng) {
    deal_ = deal;
    view_.players[seat_].hand.emplace(deal[seat_].begin(), deal[seat_].end());
    deals::CardSet seen;
    for (Event& event : events_) {
        auto* showed = std::get_if<Showed>(&event);
        if (showed == nullptr || showed->asker != seat_ || showed->seat == us_) continue;
        const deals::CardSet could_show = deal[showed->seat] & for_solver(showed->theory.cards());
        showed->card = any_of(could_show.meets(seen) ? could_show & seen : could_show, rng);
        seen.insert(*showed->card);
    }
}

double ImaginedRival::plausibility(Attention attention) const {
    double chance = notes_after(last_chance_, attention).solution() ? overlooks_the_solution : 1;
    for (const auto& [events, theory] : guesses_ | std::views::reverse | std::views::take(guesses_read)) {
        const Notebook notes = notes_after(events, attention);
        for (const Cards category : categories_) {
            const double idle = scene_.board && category.has(theory.room) ? rooms_by_chance : bluffs;
            const Cards sensible = worth_naming(notes, category);
            const bool named = !(sensible & theory.cards()).empty();
            chance *= idle / category.size() + (named ? (1 - idle) / sensible.size() : 0);
        }
    }
    return chance;
}

bool ImaginedRival::wins_next_turn(Attention attention, Rng& rng) {
    const Notebook notes = notes_after(events_.size(), attention);
    if (scene_.board || notes.solution()) return notes.solution().has_value();
    std::vector<Card> named;
    named.reserve(categories_.size());
    for (const Cards category : categories_) named.push_back(rng.pick(worth_naming(notes, category).list()));
    return notes_with(answers_to(Theory::of(named), rng), attention).solution().has_value();
}

Cards ImaginedRival::doubts_after_seeing(Card card) {
    return notes_with({Showed{.seat = us_, .asker = seat_, .card = card}}, Attention::all_shows).in_doubt();
}

Notebook ImaginedRival::notes_after(std::size_t events, Attention attention) const {
    return Notebook({scene_, view_, std::span(events_).first(events)}, attention);
}

Notebook ImaginedRival::notes_with(const std::vector<Event>& more, Attention attention) {
    events_.insert(events_.end(), more.begin(), more.end());
    Notebook notes = notes_after(events_.size(), attention);
    events_.resize(events_.size() - more.size());
    return notes;
}

std::vector<Event> ImaginedRival::answers_to(const Theory& theory, Rng& rng) const {
    std::vector<Event> answers;
    for (int offset = 1; offset < view_.seats(); ++offset) {
        const Seat asked = (seat_ + offset) % view_.seats();
        if (const deals::CardSet held = deal_[asked] & for_solver(theory.cards()); !held.empty()) {
            answers.emplace_back(Showed{asked, seat_, theory, any_of(held, rng)});
            break;
        }
        answers.emplace_back(Passed{asked, seat_, theory});
    }
    return answers;
}

}  // namespace inquest::manor
