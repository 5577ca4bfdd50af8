#include "games/casefile/game.hpp"

#include "core/game_of.hpp"
#include "games/casefile/casefile.hpp"

namespace inquest::casefile {

const Game& game() {
    static const GameOf<Casefile> casefile(authoring());
    return casefile;
}

}  // namespace inquest::casefile
