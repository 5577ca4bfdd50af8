#pragma once

#include "games/manor/bots/notebook.hpp"
#include "reason/deals/position.hpp"

namespace inquest::manor {

// A rival's side of the game as it would be in one deal, made from nothing but our own sight.
class ImaginedRival {
public:
    ImaginedRival(const Sight<Manor>& ours, Seat rival);

    // Gives the rival this deal's hand, and fills in the cards that others showed them.
    void suppose(const deals::Holdings& deal, Rng& rng);

    // How likely their latest guesses, and their not having accused, are from a player of this attention.
    double plausibility(Attention attention) const;
    // Whether they would win on their next turn. In the quick game that takes a guess, which is tried.
    bool wins_next_turn(Attention attention, Rng& rng);
    // The cards that they would still suspect if we showed them this one.
    Cards doubts_after_seeing(Card card);

private:
    Notebook notes_after(std::size_t events, Attention attention) const;
    Notebook notes_with(const std::vector<Event>& more, Attention attention);
    std::vector<Event> answers_to(const Theory& theory, Rng& rng) const;

    const Scene& scene_;
    std::vector<Cards> categories_;
    Seat us_;
    Seat seat_;
    View view_;
    deals::Holdings deal_;
    // Passes and shows alone.
    std::vector<Event> events_;
    // Each guess of theirs, with the number of events before it.
    std::vector<std::pair<std::size_t, Theory>> guesses_;
    // The number of events before they last let a chance to accuse go by.
    std::size_t last_chance_ = 0;
};

}  // namespace inquest::manor
