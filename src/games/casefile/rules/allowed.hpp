#pragma once

// What the team may do. Nothing here depends on a paper that it has not been pointed to.

#include "core/refusal.hpp"
#include "games/casefile/state.hpp"

namespace inquest::casefile {

inline constexpr int hint_steps = 3;

inline constexpr int second_look_price = 1;
inline constexpr int favour_price = 2;
inline constexpr int improvise_price = 1;
inline constexpr int rally_price = 1;

// Why the team cannot do this now. A vote is one player's, and is not judged here.
Refusable<> allowed(const State& state, const Action& action);

// Every allowed action but Confront, Lock and Submit.
std::vector<Action> allowed_actions(const State& state);

Refusable<> can_pass(const State& state, const Gate& gate);

// A paper that is unread and one that does not exist get the same answer.
Refusable<PageId> held_paper(const State& state, std::string_view name);

bool holds(const State& state, const Condition& condition);

// Whether the team knows of the action and has not used it up.
bool on_offer(const State& state, const OwnAction& own);

// Whether the team has followed the lead, and could still spend a skill on its back.
bool has_back_to_dig(const State& state, const Lead& lead);

// The unread options of the CHOOSE that is waiting.
std::vector<PageId> choice_options(const State& state);

// The signature that the team has seen with this code.
std::optional<TraceId> sighted_trace(const State& state, std::string_view typed);

}  // namespace inquest::casefile
