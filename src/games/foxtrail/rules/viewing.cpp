#include "core/variant.hpp"
#include "games/foxtrail/foxtrail.hpp"

namespace inquest::foxtrail {
namespace {

ToChoose choices(const State& state) {
    ToChoose asked{{Goal::clues, Goal::suspects}};
    std::erase_if(asked.goals, [&](Goal goal) { return !state.may_seek(goal); });
    return asked;
}

ToWalk walks(const State& state, int steps) {
    const Sites unsearched = state.unsearched();
    ToWalk asked{{state.pawns[state.active]}};
    for (const Path& path : paths_from(asked.reach.front(), steps, unsearched))
        asked.reach.push_back(path.back());
    for (Site site = 0; site < std::ssize(sites); ++site) {
        if (!unsearched[site]) continue;
        const Square stop = std::ranges::min(asked.reach, {}, [&](Square at) { return steps_to(site, at); });
        asked.approaches.push_back({site, stop, steps_to(site, stop)});
    }
    return asked;
}

}  // namespace

std::optional<Question> Foxtrail::question(const State& state, Seat seat) {
    using Asked = std::optional<Question>;
    if (seat != state.active) return std::nullopt;
    return match(
        state.phase, [&](Choosing) -> Asked { return choices(state); },
        [](Rolling) -> Asked { return ToRoll{}; },
        [&](Walking walking) -> Asked { return walks(state, walking.steps); },
        [](Decoding) -> Asked { return ToDecode{}; }, [](Revealing) -> Asked { return ToReveal{}; },
        [](Checking) -> Asked { return ToCheck{}; }, [](Over) -> Asked { return std::nullopt; });
}

View Foxtrail::view(const State& state, Viewer viewer) {
    const bool over = is<Over>(state.phase);
    View view{.pawns = state.pawns,
              .fox = state.fox,
              .active = state.active,
              .turn = state.turn,
              .phase = state.phase};
    for (Card card = 0; card < suspect_count; ++card) {
        CardView& seen = view.cards.emplace_back(CardView{state.standings[card]});
        if (over || seen.standing != Standing::hidden) seen.suspect = state.suspects[card];
    }
    for (std::size_t drawn = 0; drawn < state.searched.size(); ++drawn) {
        Marker& marker = view.markers.emplace_back(Marker{state.searched[drawn], state.pile[drawn]});
        if (drawn < state.clues.size() && (over || !state.options.memory))
            marker.worn = state.clues[drawn].worn;
    }
    if (viewer) view.question = question(state, *viewer);
    if (state.options.helps()) view.to_clear = state.alibis();
    return view;
}

}  // namespace inquest::foxtrail
