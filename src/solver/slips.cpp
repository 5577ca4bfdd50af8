#include "solver/slips.hpp"

#include <algorithm>

namespace inquest::solver {
namespace {

using deals::Card;
using deals::Guess;
using deals::GuessToAll;
using deals::Owner;

class SlipLister {
public:
    SlipLister(const Notes& notes, deals::EntryIndex entry, std::vector<TurnRepair>& slips)
        : notes_(notes), players_(notes.position.players()), entry_(entry), slips_(slips) {}

    void operator()(const deals::Hand& /*hand*/) {}
    void operator()(const deals::FaceUp& /*face_up*/) {}
    void operator()(const deals::Has& has) { add(Slip::outcome, deals::Lacks{has.owner, has.card}); }
    void operator()(const deals::Lacks& lacks) { add(Slip::outcome, deals::Has{lacks.owner, lacks.card}); }

    void operator()(const deals::WrongAccusation& wrong) {
        for_each_other_card(wrong.cards, [&](Card entered, Card meant) {
            add(Slip::card, deals::WrongAccusation{wrong.by, wrong.cards.without(entered).with(meant)});
        });
    }

    void operator()(const Guess& guess) {
        for (int step = 1; step <= players_; ++step) {
            Guess other = guess;
            other.shown_by = step < players_ ? std::optional((guess.by + step) % players_) : std::nullopt;
            // Only the guesser sees the card whoever shows it.
            if (!other.shown_by || guess.by != notes_.me) other.shown.reset();
            if (other.shown_by != guess.shown_by) add(Slip::outcome, with_passes_of(guess, other));
        }
        for (const Card card : guess.cards) {
            if (guess.shown && card != guess.shown)
                add(Slip::outcome, Guess{guess.by, guess.cards, guess.passed, guess.shown_by, card});
        }
        for (const Owner by : other_guessers(guess.by, guess.shown.has_value())) {
            if (by != guess.shown_by)
                add(Slip::player, with_passes_of(guess, {by, guess.cards, {}, guess.shown_by, guess.shown}));
        }
        for_each_other_card(guess.cards, [&](Card entered, Card meant) {
            Guess other = guess;
            other.cards = guess.cards.without(entered).with(meant);
            if (guess.shown == entered) other.shown = meant;
            add(Slip::card, other);
        });
    }

    void operator()(const GuessToAll& guess) {
        for (const Owner player : deals::OwnerSet::below(players_).without(guess.by))
            add_answers(guess, player);
        const bool saw = guess.seen != GuessToAll{}.seen;
        for (const Owner by : other_guessers(guess.by, saw) - guess.showed) {
            GuessToAll other = guess;
            other.by = by;
            if (guess.passed.contains(by)) other.passed = guess.passed.without(by).with(guess.by);
            add(Slip::player, other);
        }
        for_each_other_card(guess.cards, [&](Card entered, Card meant) {
            GuessToAll other = guess;
            other.cards = guess.cards.without(entered).with(meant);
            std::ranges::replace(other.seen, entered, meant);
            add(Slip::card, other);
        });
    }

private:
    void add(Slip slip, const deals::Entry& meant) { slips_.push_back({entry_, slip, meant}); }

    // The player did the opposite, or showed another card, or what they showed came from one who passed.
    void add_answers(const GuessToAll& guess, Owner player) {
        GuessToAll other = guess;
        other.seen[player].reset();
        const bool showed = guess.showed.contains(player);
        other.showed = showed ? guess.showed.without(player) : guess.showed.with(player);
        other.passed = showed ? guess.passed.with(player) : guess.passed.without(player);
        add(Slip::outcome, other);
        if (!showed) return;
        for (const Owner instead : guess.passed) {
            GuessToAll swapped = other;
            swapped.showed.insert(instead);
            swapped.passed.erase(instead);
            if (guess.by == notes_.me) swapped.seen[instead] = guess.seen[player];
            add(Slip::outcome, swapped);
        }
        for (const Card card : guess.cards) {
            GuessToAll reseen = guess;
            reseen.seen[player] = card;
            if (guess.seen[player] && card != guess.seen[player]) add(Slip::outcome, reseen);
        }
    }

    // Whoever saw a card shown for their own guess is not mistaken about who guessed.
    deals::OwnerSet other_guessers(Owner by, bool saw_a_card) const {
        if (by == notes_.me && saw_a_card) return {};
        return deals::OwnerSet::below(players_).without(by);
    }

    Guess with_passes_of(const Guess& entered, Guess meant) const {
        if (entered.passed == notes_.usual_passes(entered)) {
            meant.passed = notes_.usual_passes(meant);
        } else if (entered.passed == deals::players_between(players_, entered.by, entered.shown_by)) {
            meant.passed = deals::players_between(players_, meant.by, meant.shown_by);
        } else {
            meant.passed = entered.passed.without(meant.by).without(meant.shown_by.value_or(meant.by));
        }
        return meant;
    }

    template <class Visit>
    void for_each_other_card(deals::CardSet named, Visit visit) const {
        const deals::Position& position = notes_.position;
        for (const Card entered : named) {
            for (const Card meant : position.category(position.category_of(entered)).without(entered))
                visit(entered, meant);
        }
    }

    const Notes& notes_;
    int players_;
    deals::EntryIndex entry_;
    std::vector<TurnRepair>& slips_;
};

}  // namespace

std::vector<TurnRepair> slips_of(const Notes& notes, deals::EntryIndex entry) {
    std::vector<TurnRepair> slips;
    std::visit(SlipLister(notes, entry, slips), notes.position.entries[entry]);
    return slips;
}

}  // namespace inquest::solver
