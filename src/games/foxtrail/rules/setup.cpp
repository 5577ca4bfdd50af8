#include "core/wording.hpp"
#include "games/foxtrail/foxtrail.hpp"

namespace inquest::foxtrail {

Refusable<Content> Foxtrail::load(std::span<const Work> /*works*/, const Options& options) {
    if (auto known = check_range("The fox's speed", options.fox_speed, 2, 5); !known)
        return refusal_of(known);
    return Content{{options}};
}

Refusable<State> Foxtrail::start(const Setup<Foxtrail>& setup) {
    const Options& options = setup.content->scene.options;
    Rng tailor((options.fresh_wardrobe ? setup.seed : Seed::from_number(0)).branch("wardrobe"));
    State state{.options = options,
                .dice = Rng(setup.seed.branch("dice")),
                .suspects = dress_foxes(tailor),
                .standings = {Standing::face_up, Standing::face_up},
                .pile = every_thing()};

    Rng shuffler(setup.seed.branch("deal"));
    shuffler.shuffle(state.suspects);
    shuffler.shuffle(state.standings);
    shuffler.shuffle(state.pile);
    state.thief = shuffler.below(suspect_count);
    for (Seat seat = 0; seat < std::ssize(setup.players); ++seat)
        state.pawns.push_back({camp.x + seat % 2, camp.y + seat / 2});
    return state;
}

}  // namespace inquest::foxtrail
