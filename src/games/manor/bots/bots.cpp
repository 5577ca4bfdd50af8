#include "games/manor/bots/bots.hpp"

namespace inquest::manor {
namespace {

template <Attention attention>
Action play_with(const Sight<Manor>& sight, Rng& rng) {
    return play_by_notebook(sight, rng, attention);
}

}  // namespace

std::vector<Bot<Manor>> Manor::bots() {
    return {
        {{"random", "Wanders about and accuses on a whim."}, play_randomly},
        {{"novice", "Notes only the answers to its own guesses."}, play_with<Attention::own_guesses>},
        {{"intermediate", "Also notes every pass at the table."}, play_with<Attention::all_passes>},
        {{"expert", "Also works out what rivals showed each other."}, play_with<Attention::all_shows>},
        {{"master", "Counts every deal, reads your guesses, and gambles when you are close."},
         play_as_master},
    };
}

}  // namespace inquest::manor
