#include "games/tangle/game.hpp"

#include "core/game_of.hpp"
#include "games/tangle/tangle.hpp"

namespace inquest::tangle {

const Game& game() {
    static const GameOf<Tangle> tangle(Authoring{});
    return tangle;
}

}  // namespace inquest::tangle
