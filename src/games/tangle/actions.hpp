#pragma once

#include <variant>

#include "core/seat.hpp"
#include "games/tangle/web.hpp"

namespace inquest::tangle {

// A face-up card, or headquarters at 0, 0.
struct Rotate {
    Spot spot;
    Facing facing = Facing::up;
    bool operator==(const Rotate&) const = default;
};
INQUEST_DESCRIBE(Rotate, (spot, facing))

struct Flip {
    Spot spot;
    bool operator==(const Flip&) const = default;
};
INQUEST_DESCRIBE(Flip, (spot))

// A reserve card, beside the web. It is the turn's only modification.
struct Add {
    Spot spot;
    bool operator==(const Add&) const = default;
};
INQUEST_DESCRIBE(Add, (spot))

using Modification = std::variant<Rotate, Flip, Add>;

// Stop modifying. After a third modification it is not needed.
struct Trace {};
INQUEST_DESCRIBE(Trace, ())

// An entry of the question's routes.
struct Follow {
    int route = 0;
};
INQUEST_DESCRIBE(Follow, (route))

// The neighbour that a Flee swaps with.
struct Swap {
    Spot spot;
};
INQUEST_DESCRIBE(Swap, (spot))

struct Guess {
    // The chains whose rules it follows.
    std::vector<int> follow;
    Card card = 0;
    // With Wide Sweep: a second character that differs in one value.
    std::optional<Card> also;
    // With Strict Research: the one rival who is guessed at.
    std::optional<Seat> target;
    // After rotating headquarters: the followed chain to be answered about. When absent, the first.
    std::optional<int> ask;
};
INQUEST_DESCRIBE(Guess, (follow, card, also, target, ask))

inline Cards named_by(const Guess& guess) {
    return Cards(std::vector{guess.card, guess.also.value_or(guess.card)});
}

// "You have no suspect", in place of a guess.
struct Call {
    Seat target = 0;
};
INQUEST_DESCRIBE(Call, (target))

struct Replace {
    std::vector<Spot> spots;
};
INQUEST_DESCRIBE(Replace, (spots))

// Where a Wallflower goes.
struct Plant {
    Spot spot;
};
INQUEST_DESCRIBE(Plant, (spot))

using Action = std::variant<Rotate, Flip, Add, Trace, Follow, Swap, Guess, Call, Replace, Plant>;

inline Action action_of(const Modification& modification) {
    return std::visit([](const auto& held) { return Action(held); }, modification);
}

inline Spot spot_of(const Modification& modification) {
    return std::visit([](const auto& held) { return held.spot; }, modification);
}

}  // namespace inquest::tangle
