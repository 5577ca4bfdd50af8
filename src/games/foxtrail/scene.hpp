#pragma once

// What is public and never changes during a match.

#include "games/foxtrail/board.hpp"

namespace inquest::foxtrail {

struct Options {
    static constexpr bool members_may_be_left_out = true;

    int fox_speed = 3;
    bool help = true;
    bool memory = false;
    bool fresh_wardrobe = true;
    bool hints = true;

    // Help would give away what memory mode asks players to remember.
    bool helps() const { return help && !memory; }
};
INQUEST_DESCRIBE(Options, (fox_speed, help, memory, fresh_wardrobe, hints))

// Players have nothing to choose before a game.
struct Pick {};
INQUEST_DESCRIBE(Pick, ())

struct Scene {
    Options options;
    int board_size = foxtrail::board_size;
    int trail_length = foxtrail::trail_length;
    Square camp = foxtrail::camp;
    std::array<Square, foxtrail::sites.size()> sites = foxtrail::sites;
};
INQUEST_DESCRIBE(Scene, (options, board_size, trail_length, camp, sites))

// Foxtrail reads no files, so its content has nothing to hide.
struct Content {
    Scene scene;
};

}  // namespace inquest::foxtrail
