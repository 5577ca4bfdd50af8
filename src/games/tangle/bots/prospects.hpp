#pragma once

// What guesses are worth to one seat, in points.

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/rng.hpp"
#include "games/tangle/knowledge.hpp"
#include "games/tangle/rules/allowed.hpp"

namespace inquest::tangle {

// In points: what it is worth to learn a rival's suspect from nothing, and costs to give away one's own.
struct Taste {
    double learning = 0;
    double secrecy = 0;
};

// Cares for nothing but the chance of a capture now.
inline constexpr Taste greed;

// How far a fall in the number of candidates goes toward knowing a suspect, from 0 to about 1.
double progress(int before, int after);

class Prospects {
public:
    Prospects(const Knowledge& knowledge, Taste taste);

    // The worth of the best guess or call, were modifying to stop and each chain to take its best route.
    double worth(const Table& table) const;
    double worth(const Table& table, const std::array<Endings, chain_count>& endings) const;

    // The best guess or call now.
    Action guess(Rng& rng) const;

private:
    struct Rival {
        Seat seat = 0;
        Cards cards;
        int count = 0;
        // What naming one of the cards is worth.
        double prize = 0;
    };

    // The best guess that follows one choice of chains.
    struct Shot {
        double worth = 0;
        Choice choice;
        // Equally good characters to name.
        Cards cards;
        std::optional<Card> also;
        std::optional<Seat> target;
        std::optional<int> ask;
    };

    double worth(const Table& table, const Reading& reading, const Choice& choice) const;
    Shot best_shot(const Table& table, const Reading& reading, const Choice& choice) const;
    Shot aim(const Table& table, const Reading& reading, const Choice& choice,
             std::span<const Rival> at) const;
    double answers_worth(const Reading& reading, unsigned chains, std::span<const Rival> at) const;

    const Knowledge& knowledge_;
    Taste taste_;
    boost::container::static_vector<Rival, most_players> rivals_;
    std::optional<Seat> best_call_;
    double call_worth_ = 0;
    // A search meets the same few rules again and again.
    mutable boost::unordered_flat_map<std::uint64_t, double> worths_;
};

}  // namespace inquest::tangle
