#include "reason/advice/guesses.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "reason/advice/spread.hpp"

namespace inquest::advice {
namespace {

using deals::Card;
using deals::CardSet;
using deals::Owner;

// Knowing who holds what pays later, when rivals answer each other.
constexpr double share_for_hands = 0.05;
// In bits: everybody hears a pass, and one on a card of the envelope leads rivals to it.
constexpr double given_away_by_a_pass = 0.01;
// A guess is built a category at a time, from this many of the best so far. That tries every guess of three
// cards in a boxed game.
constexpr std::size_t beam_width = 6;

template <std::size_t Words>
int count_of(const std::array<std::uint64_t, Words>& one, const std::array<std::uint64_t, Words>& other) {
    int count = 0;
    for (std::size_t word = 0; word < Words; ++word) count += std::popcount(one[word] & other[word]);
    return count;
}

template <int Most>
double n_log_n(int n) {
    static const auto table = [] {
        std::array<double, Most + 1> values{};
        for (int value = 1; value <= Most; ++value) values[value] = value * std::log2(value);
        return values;
    }();
    return table[n];
}

}  // namespace

Adviser::Adviser(const deals::Position& position, const deals::Sampler& sampler, std::optional<Owner> asker)
    : Adviser(position, spread_of(sampler, tried), asker, 0) {}

Adviser::Adviser(const deals::Position& position, const Reading& reading, std::optional<Owner> asker)
    : Adviser(position, reading.spread(tried), asker, given_away_by_a_pass) {}

Adviser::Adviser(const deals::Position& position, const std::vector<deals::Holdings>& spread,
                 std::optional<Owner> asker, double cost_of_a_pass)
    : cost_of_a_pass_(cost_of_a_pass), holds_(position.cards()) {
    for (int offset = asker ? 1 : 0; offset < position.players(); ++offset)
        asked_.push_back((asker.value_or(0) + offset) % position.players());

    deals::Holdings always;
    always.fill(CardSet::below(position.cards()));
    deals::Holdings ever;
    const deals::OwnerSet owners = position.owners();
    for (int index = 0; const deals::Holdings& deal : spread) {
        for (const Owner owner : owners) {
            always[owner] &= deal[owner];
            ever[owner] |= deal[owner];
            for (const Card card : deal[owner]) holds_[card][owner][index % words] |= 1ULL << index / words;
        }
        ++index;
    }

    blank_ = CardSet::below(position.cards());
    for (const Owner player : asked_) {
        known_ |= always[player];
        blank_ -= ever[player];
    }
    doubtful_ = ever[deals::envelope] - always[deals::envelope];
    for (int index = 0; index < std::ssize(position.category_sizes); ++index) {
        categories_.push_back(position.category(index));
        open_categories_ += categories_.back().meets(doubtful_) ? 1 : 0;
    }
    Deals all;
    all.fill(~0ULL);
    doubt_ = doubt_in(all, tried);
}

// The entropy of each of the envelope's cards among these deals, summed, times their number.
double Adviser::doubt_in(const Deals& among, int count) const {
    double doubt = open_categories_ * n_log_n<tried>(count);
    for (const Card card : doubtful_) doubt -= n_log_n<tried>(count_of(among, holds_[card][deals::envelope]));
    return doubt;
}

double Adviser::worth(CardSet guess) const {
    if (asking_ == Asking::everyone) return worth_if_all_show(guess);
    Deals unanswered;
    unanswered.fill(~0ULL);
    double doubt_left = 0;
    int telling_passes = 0;
    double surprise = n_log_n<tried>(tried);
    const auto answer_in = [&](const Deals& answered) {
        const int count = count_of(answered, answered);
        if (count == 0) return;
        doubt_left += doubt_in(answered, count);
        surprise -= n_log_n<tried>(count);
    };
    const auto take = [&](Card card, Owner player, int word) {
        const std::uint64_t shown = unanswered[word] & holds_[card][player][word];
        unanswered[word] &= ~shown;
        return shown;
    };

    std::array<Card, deals::max_categories> fresh{};
    const int choices = std::ranges::copy(guess - known_ - blank_, fresh.begin()).out - fresh.begin();
    std::array<Deals, deals::max_categories> shown;
    for (const Owner player : asked_) {
        // A rival shows a card that the asker knows of if they can, and otherwise any: each word of deals
        // starts from a different one.
        for (const Card card : guess& known_) {
            for (int word = 0; word < words; ++word) shown[0][word] = take(card, player, word);
            answer_in(shown[0]);
        }
        for (int word = 0; word < words && choices > 0; ++word) {
            for (int left = choices, choice = word % choices; left > 0; --left) {
                shown[choice][word] = take(fresh[choice], player, word);
                if (++choice == choices) choice = 0;
            }
        }
        std::ranges::for_each(std::span(shown).first(choices), answer_in);
        for (const Card card : guess) telling_passes += count_of(unanswered, holds_[card][deals::envelope]);
    }
    answer_in(unanswered);
    return (doubt_ - doubt_left + share_for_hands * surprise - cost_of_a_pass_ * telling_passes) / tried;
}

// The deals in which the player shows each of the cards, chosen as in `worth`, and those in which they pass.
std::vector<Adviser::Deals> Adviser::answers_of(Owner player, CardSet guess) const {
    const CardSet familiar = guess & known_;
    std::vector<Card> cards(familiar.begin(), familiar.end());
    std::ranges::copy(guess - known_ - blank_, std::back_inserter(cards));
    const int first_fresh = familiar.size();
    const int choices = static_cast<int>(cards.size()) - first_fresh;
    std::vector<Deals> answers(cards.size() + 1);
    for (int word = 0; word < words; ++word) {
        std::uint64_t unanswered = ~0ULL;
        for (int nth = 0; nth < std::ssize(cards); ++nth) {
            const int choice = nth < first_fresh ? nth : first_fresh + (nth + word) % choices;
            answers[choice][word] = unanswered & holds_[cards[choice]][player][word];
            unanswered &= ~answers[choice][word];
        }
        answers.back()[word] = unanswered;
    }
    return answers;
}

// Each player's answer splits further the deals that the asker cannot yet tell apart.
double Adviser::worth_if_all_show(CardSet guess) const {
    std::vector<Deals> alike(1);
    alike.front().fill(~0ULL);
    for (const Owner player : asked_) {
        std::vector<Deals> split;
        for (const Deals& answer : answers_of(player, guess)) {
            for (const Deals& group : alike) {
                Deals both;
                std::ranges::transform(group, answer, both.begin(), std::bit_and{});
                if (both != Deals{}) split.push_back(both);
            }
        }
        alike = std::move(split);
    }
    double learnt = doubt_ + share_for_hands * n_log_n<tried>(tried);
    for (const Deals& group : alike) {
        const int count = count_of(group, group);
        learnt -= doubt_in(group, count) + share_for_hands * n_log_n<tried>(count);
    }
    return learnt / tried;
}

// Cards that nobody can show all get the same answers. One from the asker's hand is best, as the passes on
// it tell rivals nothing of the envelope.
std::vector<Card> Adviser::worth_trying(CardSet category) const {
    std::vector<Card> cards;
    if (const CardSet blanks = category & blank_; !blanks.empty()) {
        cards.push_back(std::ranges::min(blanks, {}, [&](Card card) {
            return count_of(holds_[card][deals::envelope], holds_[card][deals::envelope]);
        }));
    }
    std::ranges::copy(category - blank_, std::back_inserter(cards));
    return cards;
}

WeighedGuess Adviser::best_naming(Card card) const {
    std::vector<WeighedGuess> beam{{{card}, worth({card})}};
    for (const CardSet category : categories_) {
        if (category.contains(card)) continue;
        std::vector<WeighedGuess> longer;
        for (const Card next : worth_trying(category)) {
            for (const WeighedGuess& guess : beam) {
                const WeighedGuess grown{guess.cards.with(next), worth(guess.cards.with(next))};
                const auto place =
                    std::ranges::upper_bound(longer, grown.worth, std::greater{}, &WeighedGuess::worth);
                longer.insert(place, grown);
            }
        }
        longer.resize(std::min(longer.size(), beam_width));
        beam = std::move(longer);
    }
    return beam.front();
}

WeighedGuess Adviser::best() const {
    std::vector<WeighedGuess> guesses;
    for (const Card card : worth_trying(std::ranges::max(categories_, {}, &CardSet::size)))
        guesses.push_back(best_naming(card));
    return std::ranges::max(guesses, {}, &WeighedGuess::worth);
}

deals::Answer<CardSet> best_guess(const deals::Position& position, std::optional<Owner> asker,
                                  const deals::Limits& limits, Asking asking) {
    const auto counter = deals::Counter::prepare(position, limits);
    if (!counter) return tl::unexpected(counter.error());
    const deals::Sampler sampler = counter->sampler();
    if (sampler.total() == 0)
        return tl::unexpected(
            deals::Refusal{deals::Refusal::Kind::contradictory, "no deal fits the entries"});
    Adviser adviser(position, Reading(position, sampler, asker), asker);
    adviser.set_asking(asking);
    return adviser.best().cards;
}

}  // namespace inquest::advice
