#pragma once

// What `inquest check` proves of cases whose files read without a problem.

#include <span>

#include "core/work.hpp"
#include "games/casefile/content/check/search.hpp"

namespace inquest::casefile {

std::vector<Problem> check_case(const Case& file);
std::vector<Problem> find_slips(const Case& file);

// What only shows across sound cases, which are given in order.
// A campaign that is to be continued may send plot cards to cases that it does not have yet.
std::vector<Problem> check_campaign(std::span<const Case> cases, bool to_be_continued);

// The papers agree and force the answers, and the report cannot be passed without proof.
std::vector<Problem> check_proofs(const Case& file);

// Why these papers do not let a team answer the question and prove it, as a sentence.
std::string why_unproved(const Case& file, const Puzzle& puzzle, const Pages& papers);

// Each question's lines of evidence, and the papers that open each confrontation.
std::string list_evidence(const Case& file);

// Every team has a winning walkthrough, and some team can afford each set of evidence.
std::vector<Problem> check_play(const Case& file);

// Plays of which every team can win with at least one.
Refusable<std::vector<Plan>> find_walkthroughs(const Case& file);

// What a team could ever read, if it had every plot card and all the time that it wanted.
Routes::Reach reach_from_the_start(const Case& file, const Routes& routes);

// In Graphviz's DOT language.
std::string draw_graph(const Case& file);

// Bit n is investigator n.
using Roster = unsigned;
inline constexpr Roster everyone = (1U << investigator_count) - 1;

State opened_by(const Case& file, Roster roster, const Carry& carried = {});

// For a State that will not outlive the case.
inline std::shared_ptr<const Case> borrow(const Case& file) { return {std::shared_ptr<void>(), &file}; }

// A paper as a writer would name it: "lead 101", "the back of lead 101", "the record "Ada Marsh"".
std::string describe(const Paper& paper);

}  // namespace inquest::casefile
