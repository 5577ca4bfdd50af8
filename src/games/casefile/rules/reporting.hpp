#pragma once

// The final report while the team fills it in.

#include "core/refusal.hpp"
#include "games/casefile/state.hpp"

namespace inquest::casefile {

// Those that are locked, and the rest of the part that the team has reached.
std::span<const Puzzle> shown_puzzles(const State& state);

// For their blanks, in alphabetical order.
std::vector<logic::WordList> words_on_offer(const State& state);

// Whether these fit the questions that have been shown.
Refusable<> check_answers(const State& state, const std::vector<Answer>& answers);

// The place of what the answer picks for each gap, or nothing for "I don't know".
std::vector<int> picks_of(const Puzzle& puzzle, const Answer& answer);

// It cites nothing.
Answer right_answer(const Puzzle& puzzle);

}  // namespace inquest::casefile
