#include "games/manor/game.hpp"

#include "core/game_of.hpp"
#include "games/manor/manor.hpp"

namespace inquest::manor {

const Game& game() {
    static const GameOf<Manor> manor(authoring());
    return manor;
}

}  // namespace inquest::manor
