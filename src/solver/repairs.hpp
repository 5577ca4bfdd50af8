#pragma once

// What may really have happened, when no deal fits the notes.

#include "solver/notes.hpp"

namespace inquest::solver {

// What was entered wrongly: the whole turn, who made it, one of the cards that it names, or how it came out.
enum class Slip { turn, player, card, outcome };

struct TurnRepair {
    deals::EntryIndex entry = 0;
    Slip slip = Slip::turn;
    // Absent if the turn is to be dropped.
    std::optional<deals::Entry> replacement;
};

// `to` has so many more cards than the notes say, and `from` so many fewer.
struct SizeRepair {
    deals::Owner from = 0;
    deals::Owner to = 0;
    int cards = 0;
};

struct Repairs {
    // Some deal fits all the notes after any one of these, unless there are `more` mistakes. Then each is
    // checked only as far as the last entry of the conflict.
    std::vector<TurnRepair> turns;
    bool more = false;
    // Each makes all the notes fit. Of the changes that do, these leave the hands most even.
    std::vector<SizeRepair> sizes;
};

// `conflict` is what `deals::find_conflict` found in the notes.
Repairs repairs_of(const Notes& notes, const std::vector<deals::EntryIndex>& conflict);

}  // namespace inquest::solver
