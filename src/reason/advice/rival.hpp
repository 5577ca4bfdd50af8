#pragma once

// A rival's side of the game as it would be in one deal, made from nothing but our own notes.

#include <random>
#include <vector>

#include "reason/advice/styles.hpp"
#include "reason/deals/position.hpp"

namespace inquest::advice {

// The rules that bear on what a guess means. The usual ones are the quick game's.
struct Setting {
    // A category whose card is settled by where the guesser's piece could get to.
    deals::CardSet walked_to;
    bool accuses_after_guess = true;
};

class Rival {
public:
    Rival(const deals::Position& position, deals::Owner player, const Setting& setting);

    struct Verdict {
        // How likely their guesses, their shows and their not having accused are, beside random play's.
        ByStyle likelihood{};
        // The chance that they win on their next turn.
        ByStyle danger{};
    };

    // In these two, `luck` chooses the cards that were shown to them out of our sight.
    Verdict judge(const deals::Holdings& deal, std::mt19937_64& luck) const;
    // The cards that they would still suspect after seeing each of these.
    std::vector<deals::CardSet> doubts_after(deals::CardSet cards, const deals::Holdings& deal,
                                             std::mt19937_64& luck) const;

    deals::Owner player() const { return player_; }
    // The cards of the guesses that are read, and how many that is with repeats.
    deals::CardSet named() const { return named_; }
    int namings() const { return namings_; }

private:
    // The player showed somebody else one of the cards.
    struct UnseenShow {
        deals::Owner player = 0;
        deals::CardSet cards;
    };

    // What they had heard at some moment, whatever the deal.
    struct Heard {
        std::vector<UnseenShow> shows;
        // The cards on which one other player or more had passed, two or more, and all.
        deals::CardSet passed_once;
        deals::CardSet passed_twice;
        deals::CardSet passed_by_all;
        // The cards of their own guesses, and of those that nobody answered.
        deals::CardSet named;
        deals::CardSet unanswered;
    };

    // A guess of theirs, or a wrong accusation.
    struct Turn {
        deals::Guess guess;
        bool accused = false;
        // Absent for turns too old to read.
        std::optional<Heard> before;
    };

    // A card that we saw them show, and those of the guess that they had shown the same asker before.
    struct SeenShow {
        deals::CardSet asked;
        deals::Card card = 0;
        deals::CardSet repeats;
    };

    struct Notes {
        deals::CardSet hand;
        deals::CardSet seen;
        // All that they know to be outside the envelope, and inside it.
        deals::CardSet placed;
        deals::CardSet hidden;
        // Cards that may have been shown to somebody else.
        deals::CardSet maybe_shown;
    };

    // The cards that have each `Mark`.
    using Marked = std::array<deals::CardSet, marks>;

    static Marked marks_of(deals::CardSet category, const Notes& notes, const Heard& heard);
    Heard heard_before(const deals::Position& position, deals::EntryIndex end) const;
    Notes first_notes(const deals::Holdings& deal) const;
    void deduce(Notes& notes, const Heard& heard, const deals::Holdings& deal) const;
    void see_answer(Notes& notes, const deals::Guess& guess, const deals::Holdings& deal,
                    std::mt19937_64& luck) const;
    void weigh_naming(const Turn& turn, const Notes& notes, ByStyle& likelihood) const;
    void weigh_not_accusing(const Notes& notes, ByStyle& likelihood) const;
    double readiness_to_show(deals::CardSet cards, deals::CardSet repeats) const;
    int left_to_rule_out(deals::CardSet placed, deals::CardSet hidden) const;

    deals::Owner player_;
    Setting setting_;
    std::vector<deals::CardSet> categories_;
    // The largest category is the slowest to solve, so players would sooner show a card of another.
    deals::CardSet largest_;
    std::vector<Turn> turns_;
    std::vector<SeenShow> shows_;
    // After their latest guess was answered, if they could have accused then.
    std::optional<Heard> last_chance_;
    Heard now_;
    deals::CardSet named_;
    int namings_ = 0;
    bool out_ = false;
};

}  // namespace inquest::advice
