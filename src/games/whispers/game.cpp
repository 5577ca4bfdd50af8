#include "games/whispers/game.hpp"

#include "core/game_of.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers {

const Game& game() {
    static const GameOf<Whispers> whispers(authoring());
    return whispers;
}

}  // namespace inquest::whispers
