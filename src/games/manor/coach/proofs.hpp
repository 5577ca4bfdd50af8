#pragma once

// The solver's proofs, in words addressed to one seat.

#include "games/manor/coach/hint.hpp"
#include "games/manor/knowledge.hpp"
#include "reason/deals/proof.hpp"

namespace inquest::manor {

struct WordedProof {
    std::string verdict;
    std::vector<ProofStep> steps;
};

WordedProof in_words(const deals::Proof& proof, const Knowledge& knowledge, Seat me);

}  // namespace inquest::manor
