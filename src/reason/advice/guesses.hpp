#pragma once

// Which guess would reveal the most.

#include <array>
#include <optional>
#include <vector>

#include "reason/advice/reading.hpp"

namespace inquest::advice {

// Whether players are asked in turn until one shows a card, or everyone who can shows one.
enum class Asking { in_turn, everyone };

struct WeighedGuess {
    deals::CardSet cards;
    // In bits: what the answer is expected to tell of the envelope, and a share of what it tells of the
    // hands.
    double worth = 0;
};

// Tries guesses against a spread of the deals that fit a position.
class Adviser {
public:
    // The sampler is the position's, and has a deal. With no `asker`, every player is asked, from the first.
    Adviser(const deals::Position& position, const deals::Sampler& sampler,
            std::optional<deals::Owner> asker);
    // As Master does it: the spread follows the reading, and what a guess tells rivals counts against it.
    Adviser(const deals::Position& position, const Reading& reading, std::optional<deals::Owner> asker);

    WeighedGuess best() const;
    WeighedGuess best_naming(deals::Card card) const;
    double worth(deals::CardSet guess) const;

    void set_asking(Asking asking) { asking_ = asking; }

private:
    static constexpr int words = 12;
    static constexpr int tried = 64 * words;
    // One bit for each deal tried, so that a guess is put to 64 of them at once.
    using Deals = std::array<std::uint64_t, words>;

    Adviser(const deals::Position& position, const std::vector<deals::Holdings>& spread,
            std::optional<deals::Owner> asker, double cost_of_a_pass);

    std::vector<deals::Card> worth_trying(deals::CardSet category) const;
    double doubt_in(const Deals& among, int count) const;
    double worth_if_all_show(deals::CardSet guess) const;
    std::vector<Deals> answers_of(deals::Owner player, deals::CardSet guess) const;

    double cost_of_a_pass_;
    std::vector<deals::CardSet> categories_;
    std::vector<deals::Owner> asked_;
    // `holds_[card][owner]`: the deals in which the owner has the card.
    std::vector<std::array<Deals, deals::max_owners>> holds_;
    // Cards that one of those asked always holds, that none ever holds, and that may or may not be hidden.
    deals::CardSet known_;
    deals::CardSet blank_;
    deals::CardSet doubtful_;
    int open_categories_ = 0;
    double doubt_ = 0;
    Asking asking_ = Asking::in_turn;
};

// The guess that Master makes in the quick game: one card of each category.
deals::Answer<deals::CardSet> best_guess(const deals::Position& position, std::optional<deals::Owner> asker,
                                         const deals::Limits& limits = {}, Asking asking = Asking::in_turn);

}  // namespace inquest::advice
