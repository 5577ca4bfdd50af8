#pragma once

#include "core/game.hpp"

namespace inquest {

// A game with its own types showing, for staging positions. Through this, tests use the codec that the
// game's game.cpp has compiled, and need not compile it again.
template <Rules G>
class TypedGame : public Game {
public:
    virtual Refusable<Setup<G>> set_up(const MatchConfig& config, std::span<const Work> works) const = 0;
    virtual MatchPtr start_from(const Setup<G>& setup, typename G::State first) const = 0;
    // The match must be one of this game's.
    virtual const typename G::State& state_of(const Match& match) const = 0;

    virtual Json write_view(const typename G::State& state, Viewer viewer) const = 0;
    virtual Json write_action(const typename G::Action& action) const = 0;
    virtual Refusable<typename G::Action> read_action(const Json& action) const = 0;
};

}  // namespace inquest
