#include "games/tangle/bots/bots.hpp"

#include "games/tangle/tangle.hpp"

namespace inquest::tangle {
namespace {

template <Action (*play)(const Knowledge&, Rng&)>
Action from_view(const Sight<Tangle>& sight, Rng& rng) {
    return play(knowledge_of(sight.scene, sight.view), rng);
}

}  // namespace

std::vector<Bot<Tangle>> Tangle::bots() {
    return {
        {{"random", "Turns cards and guesses on a whim."}, from_view<play_randomly>},
        {{"casual", "Guesses from its notebook, and looks one change ahead at most."},
         from_view<play_casually>},
        {{"best", "Steers the web toward its guess, and gives little away."}, from_view<play_best>},
    };
}

}  // namespace inquest::tangle
