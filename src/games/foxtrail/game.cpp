#include "games/foxtrail/game.hpp"

#include "core/game_of.hpp"
#include "games/foxtrail/foxtrail.hpp"

namespace inquest::foxtrail {

const Game& game() {
    static const GameOf<Foxtrail> foxtrail(Authoring{});
    return foxtrail;
}

}  // namespace inquest::foxtrail
