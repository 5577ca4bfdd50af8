#pragma once

// The figures that the game is tuned by. Changing one changes how stored tables replay.

#include "games/tangle/scene.hpp"

namespace inquest::tangle {

std::vector<CardFace> deck_for(int level);
int first_level_with(Kind kind);

// The suspect deck, with the cards that are dealt from it.
int suspects_for(int level, int seats);

// How far the web reaches from headquarters when it is dealt.
constexpr int radius_for(int seats) { return seats < 5 ? 1 : 2; }

// Those among which a deal picks, above level 1.
inline constexpr std::array dealt_headquarters{Headquarters::precinct, Headquarters::fitting_room,
                                               Headquarters::laundry, Headquarters::hall_of_mirrors,
                                               Headquarters::confessional};

constexpr std::array<Demand, chain_count> demands_of(Headquarters headquarters) {
    using enum Demand;
    constexpr std::array<std::array<Demand, chain_count>, 5> demands{{
        {height, clothes, accessory},
        {height, height_and_clothes, accessory},
        {height, any_clothes, accessory},
        {height, clothes, two_alike},
        {own_value, clothes, accessory},
    }};
    return demands[static_cast<int>(headquarters)];
}

}  // namespace inquest::tangle
