#pragma once

#include "core/seat.hpp"
#include "games/foxtrail/phase.hpp"
#include "games/foxtrail/scene.hpp"

namespace inquest::foxtrail {

BOOST_DEFINE_ENUM_CLASS(Standing, hidden, face_up, cleared)

struct State {
    Options options;
    Rng dice;
    // Both by card.
    std::vector<Suspect> suspects;
    std::array<Standing, suspect_count> standings{};
    Card thief = 0;
    // The markers in the order of drawing, and the site at which each so far was drawn.
    std::vector<Thing> pile;
    std::vector<Site> searched;
    std::vector<Clue> clues;

    std::vector<Square> pawns;
    int fox = 0;
    Seat active = 0;
    int turn = 1;
    Phase phase;

    int count(Standing standing) const { return static_cast<int>(std::ranges::count(standings, standing)); }

    Sites unsearched() const {
        Sites left = ~Sites{};
        for (const Site site : searched) left.reset(site);
        return left;
    }

    bool may_seek(Goal goal) const {
        return goal == Goal::clues ? unsearched().any() : count(Standing::hidden) > 0;
    }

    // The face-up suspects whom the clues rule out.
    std::vector<Alibi> alibis() const {
        std::vector<Alibi> found;
        for (Card card = 0; card < suspect_count; ++card) {
            const auto clue = clue_that_clears(suspects[card], clues);
            if (clue && standings[card] == Standing::face_up) found.push_back({card, *clue});
        }
        return found;
    }
};

}  // namespace inquest::foxtrail
