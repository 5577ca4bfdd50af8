#include "catalogue/games.hpp"

#include <array>

#include "games/casefile/game.hpp"
#include "games/foxtrail/game.hpp"
#include "games/manor/game.hpp"
#include "games/tangle/game.hpp"
#include "games/whispers/game.hpp"

namespace inquest {

Games all_games() {
    static const std::array games{
        &manor::game(), &foxtrail::game(), &tangle::game(), &whispers::game(), &casefile::game(),
    };
    return games;
}

}  // namespace inquest
