#pragma once

#include <memory>

#include "core/rng.hpp"
#include "games/manor/phase.hpp"
#include "games/manor/routes.hpp"
#include "games/manor/scene.hpp"

namespace inquest::manor {

// The scene, with the way to each room worked out once.
struct Content : Scene {
    std::vector<Routes> from_room;
};

struct Player {
    bool human = false;
    Card character = 0;
    Colour colour = Colour::red;
    Cards hand;
    bool accused_wrongly = false;

    Place place;
    // Set while the piece stands where a rival's guess brought it.
    bool pulled = false;
    // The room that the piece left on its player's latest turn.
    std::optional<Room> left;
};

struct State {
    std::shared_ptr<const Content> scene;
    Rng dice;
    Theory envelope;
    std::vector<Player> players;
    Seat active = 0;
    int turn = 1;
    Phase phase;

    int seats() const { return static_cast<int>(players.size()); }
    Seat after(Seat seat) const { return (seat + 1) % seats(); }
    std::vector<int> hand_sizes() const {
        std::vector<int> sizes;
        sizes.reserve(players.size());
        for (const Player& player : players) sizes.push_back(player.hand.size());
        return sizes;
    }
    Player& mover() { return players[active]; }
    const Player& mover() const { return players[active]; }
};

}  // namespace inquest::manor
