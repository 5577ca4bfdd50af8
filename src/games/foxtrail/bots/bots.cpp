#include "games/foxtrail/bots/bots.hpp"

#include "core/variant.hpp"

namespace inquest::foxtrail {
namespace {

// Any legal move, but seldom one that could throw the game away.
Action play_randomly(const Sight<Foxtrail>& sight, Rng& rng) {
    const Casebook book = casebook_of(sight);
    std::vector<Card> face_up = book.possible;
    for (const Alibi& alibi : book.alibis) face_up.push_back(alibi.card);
    return match(
        *sight.view.question,
        [&](const ToChoose& asked) -> Action {
            if (asked.goals.empty() || (!face_up.empty() && rng.one_in(40))) return Accuse{rng.pick(face_up)};
            return Declare{rng.pick(asked.goals)};
        },
        [](ToRoll) -> Action { return Roll{}; },
        [&](const ToWalk& asked) -> Action { return Walk{rng.pick(asked.reach)}; },
        [](ToDecode) -> Action { return Decode{}; },
        [&](ToReveal) -> Action { return Reveal{rng.pick(book.face_down)}; },
        [&](ToCheck) -> Action {
            const auto& to_clear = sight.view.to_clear;
            if (to_clear && !to_clear->empty()) return Clear{rng.pick(*to_clear).card};
            if (!to_clear && !face_up.empty() && rng.one_in(3)) return Clear{rng.pick(face_up)};
            return EndTurn{};
        });
}

// Looks for clues while there are suspects to tell apart. It accuses only a fox who wears three clues.
Action begin_simply(const Sight<Foxtrail>& /*sight*/, const Casebook& book, const ToChoose& /*asked*/) {
    const bool outfit_known = book.worn_unknown == 0 || book.clues_left() == 0;
    if (outfit_known && !book.possible.empty()) return Accuse{book.possible.front()};
    return Declare{book.possible.size() < 2 && book.hidden() > 0 ? Goal::suspects : Goal::clues};
}

Square to_nearest_clue(const Sight<Foxtrail>& sight, const ToWalk& asked) {
    const Square pawn = sight.view.pawns[sight.view.active];
    return std::ranges::min(asked.approaches, {}, [&](Approach way) { return steps_to(way.site, pawn); })
        .stop;
}

}  // namespace

Action play_by(const Strategy& strategy, const Sight<Foxtrail>& sight) {
    const Casebook book = casebook_of(sight);
    const auto clear_or = [&](auto otherwise) -> Action {
        if (book.alibis.empty()) return otherwise();
        return Clear{book.alibis.front().card};
    };
    return match(
        *sight.view.question,
        [&](const ToChoose& asked) {
            return clear_or([&] { return strategy.begin_turn(sight, book, asked); });
        },
        [](ToRoll) -> Action { return Roll{}; },
        [&](const ToWalk& asked) -> Action { return Walk{strategy.walk(sight, asked)}; },
        [](ToDecode) -> Action { return Decode{}; },
        [&](ToReveal) -> Action { return Reveal{book.face_down.front()}; },
        [&](ToCheck) { return clear_or([] { return EndTurn{}; }); });
}

std::vector<Bot<Foxtrail>> Foxtrail::bots() {
    return {
        {{"random", "Wanders about and accuses on a whim."}, play_randomly},
        {{"simple", "Remembers every clue, and walks to the nearest one."},
         [](const Sight<Foxtrail>& sight, Rng&) { return play_by({begin_simply, to_nearest_clue}, sight); }},
        {{"best", "Weighs clues against suspects, and guesses when time runs out."},
         [](const Sight<Foxtrail>& sight, Rng&) { return best_move(sight); }},
    };
}

}  // namespace inquest::foxtrail
