#include "games/foxtrail/bots/bots.hpp"
#include "games/foxtrail/bots/simplified_game.hpp"

namespace inquest::foxtrail {
namespace {

Sites unsearched_in(const View& view) {
    Sites left = ~Sites{};
    for (const Marker& marker : view.markers) left.reset(marker.site);
    return left;
}

// The mean number of walks that cover so many steps. A walk is 3 to 6 steps, as each paw print is double
// one time in three.
double walks_for(int steps) {
    if (steps <= 0) return 0;
    return 1 + (8 * walks_for(steps - 3) + 12 * walks_for(steps - 4) + 6 * walks_for(steps - 5) +
                walks_for(steps - 6)) /
                   27;
}

int steps_to_nearest(Sites among, Square from) {
    int fewest = among.any() ? 2 * board_size : 0;
    for (Site site = 0; site < std::ssize(sites); ++site) {
        if (among[site]) fewest = std::min(fewest, steps_to(site, from));
    }
    return fewest;
}

// Takes a clue if it can, and stops where the whole team is left nearest to the clues that remain.
Square plan_route(const Sight<Foxtrail>& sight, const ToWalk& asked) {
    const Sites unsearched = unsearched_in(sight.view);
    return std::ranges::min(asked.reach, {}, [&](Square stop) {
        std::vector<Square> pawns = sight.view.pawns;
        pawns[sight.view.active] = stop;
        Sites left = unsearched;
        const auto found = site_at(stop, left);
        if (found) left.reset(*found);

        double walks = 0;
        // Each in turn claims the nearest site, so that two never race for one.
        for (std::size_t later = 1; later <= pawns.size() && left.any(); ++later) {
            const Square pawn = pawns[(sight.view.active + later) % pawns.size()];
            const int steps = steps_to_nearest(left, pawn);
            walks += walks_for(steps);
            Site claimed = 0;
            while (!left[claimed] || steps_to(claimed, pawn) != steps) ++claimed;
            left.reset(claimed);
        }
        return std::tuple(!found, walks, steps_to_nearest(unsearched, stop));
    });
}

Action weigh_goals(const Sight<Foxtrail>& sight, const Casebook& book, const ToChoose& asked) {
    const int possible = static_cast<int>(book.possible.size());
    if (possible == 1 && !book.thief_may_be_hidden) return Accuse{book.possible.front()};

    const int speed = sight.scene.options.fox_speed;
    const int lives = (trail_length - sight.view.fox + speed - 1) / speed;
    const SimplifiedGame now{lives, book.clues_left(), book.worn_unknown, possible,
                             book.thief_may_be_hidden ? book.hidden() : 0};
    const int steps = steps_to_nearest(unsearched_in(sight.view), sight.view.pawns[sight.view.active]);
    const auto worth = [&](Goal goal) {
        if (goal == Goal::clues) return worth_of_searching(now, 1 / walks_for(steps));
        return now.hidden > 0 ? worth_of_revealing(now) : 0;
    };
    const Goal goal = std::ranges::max(asked.goals, {}, worth);
    // A guess costs nothing to put off until the last life. All who fit the clues are equally likely.
    if (lives == 1 && possible > 0 && worth(goal) < worth_of_accusing) return Accuse{book.possible.front()};
    return Declare{goal};
}

}  // namespace

Action best_move(const Sight<Foxtrail>& sight) { return play_by({weigh_goals, plan_route}, sight); }

}  // namespace inquest::foxtrail
