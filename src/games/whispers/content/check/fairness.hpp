#pragma once

#include "core/work.hpp"
#include "games/whispers/case.hpp"

namespace inquest::whispers {

// A case is fair when the four cards together force all three answers, no card alone forces any, and
// without any one card some answer stays open. These are the ways in which it is not.
std::vector<Problem> check_fairness(const Case& file);

std::vector<Problem> find_slips(const Case& file);

// The bold passages of a card that read as sentences of the case. People take these for its facts.
std::vector<Statement> bold_statements(const Case& file, Seat seat);

// For a writer: what each answer owes to each card, its deduction, and the facts that no answer needs.
std::string describe_solution(const Case& file);

}  // namespace inquest::whispers
