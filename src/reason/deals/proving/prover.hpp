#pragma once

#include <vector>

#include "reason/deals/proving/board.hpp"

namespace inquest::deals {

// Proves facts that are known to hold in every deal of a position that has one.
class Prover {
public:
    Prover(const Position& position, const Limits& limits);
    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;

    Answer<Proof> prove(const std::vector<Fact>& facts);

private:
    Answer<std::vector<EntryIndex>> entries_behind(Fact fact) const;
    Answer<InferenceId> argue(Board& board, Fact fact);
    bool refute(Board& board, const std::vector<Clause>& clauses);

    const Position& position_;
    Limits limits_;
    Constraints constraints_;
    Inferences inferences_;
    Board board_;
    int suppositions_left_ = 0;
};

}  // namespace inquest::deals
