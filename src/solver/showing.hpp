#pragma once

#include "solver/notes.hpp"

namespace inquest::solver {

struct CardToShow {
    deals::Card card = 0;
    std::string reason;
};

// Which of `held`, some cards of the hand of `me`, tells the asker least. It goes by what the asker is sure
// to know: what happened in the open, and what `me` has shown them.
CardToShow card_to_show(const Notes& notes, deals::Owner asker, deals::CardSet held);

}  // namespace inquest::solver
