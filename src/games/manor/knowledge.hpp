#pragma once

// What one seat knows of the deal, as the solver takes it. Cards and seats keep their numbers.

#include "core/rules.hpp"
#include "games/manor/events.hpp"
#include "games/manor/scene.hpp"
#include "reason/deals/position.hpp"

namespace inquest::manor {

struct Manor;

// Enough for any table with a bundled set, and little enough that nobody is kept waiting.
inline constexpr deals::Limits quick_enough{
    .states = 2'000'000, .envelope_states = 20'000'000, .envelopes = 20'000};

class Knowledge {
public:
    Knowledge(const CardSet& set, std::vector<int> hand_sizes, Seat seat, Cards hand);
    explicit Knowledge(const Sight<Manor>& sight);

    // Takes in the next event that the seat is told of.
    void hear(const Event& event);
    // Whoever accuses looks in the envelope.
    void see_envelope(const Theory& envelope);

    const deals::Position& position() const { return position_; }
    // The turn on which an entry was made; 0 for the seat's own hand.
    int turn_of(deals::EntryIndex entry) const { return turns_[entry]; }

private:
    void add(deals::Entry entry);

    deals::Position position_;
    std::vector<int> turns_;
    int turn_ = 0;
};

// The envelope, if only one fits.
std::optional<Theory> proved_solution(const deals::Position& known);

inline deals::CardSet for_solver(Cards cards) { return deals::CardSet::of(cards.list()); }

// From one card of each category.
inline Theory theory_of(deals::CardSet cards) { return Theory::of({cards.begin(), cards.end()}); }

}  // namespace inquest::manor
