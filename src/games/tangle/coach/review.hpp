#pragma once

#include "games/tangle/events.hpp"
#include "games/tangle/view.hpp"

namespace inquest::tangle {

// Each is judged on what the player knew at the time.
//   missed_capture: a certain capture was within reach, and the player did not go for it.
//   better_guess: on the web as they left it, another guess was much likelier to capture.
//   wasted: the guess could capture nobody, and its answers were known.
//   gave_away: the turn told onlookers much about the player's own suspect.
//   deduced, lucky: a capture that was certain, and one against long odds.
BOOST_DEFINE_ENUM_CLASS(Verdict, missed_capture, better_guess, wasted, gave_away, deduced, lucky)

// The text has "{seat:2}" for a player and "{card:7}" for a card.
struct Remark {
    Verdict verdict = Verdict::wasted;
    std::string text;
};
INQUEST_DESCRIBE(Remark, (verdict, text))

struct ReviewedTurn {
    // Absent for the deal.
    std::optional<Seat> seat;
    // All that happened, with everyone's answers and draws.
    std::vector<Event> events;
    // The web and its chains as the guess was made, and the suspects that were held then.
    Layout web;
    Chains chains;
    std::vector<Card> suspects;
    // The chance that the guess or call would capture, on what the player knew. Absent if there was none.
    std::optional<double> chance;
    std::vector<Remark> remarks;
    // After the turn: each seat's points, and the size of each seat's notebook for each seat.
    std::vector<int> points;
    std::vector<std::vector<int>> candidates;
};
INQUEST_DESCRIBE(ReviewedTurn, (seat, events, web, chains, suspects, chance, remarks, points, candidates))

struct Review {
    // By number: the deal comes first, as turn 0.
    std::vector<ReviewedTurn> turns;
};
INQUEST_DESCRIBE(Review, (turns))

}  // namespace inquest::tangle
