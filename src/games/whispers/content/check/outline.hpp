#pragma once

// What the studio shows of a case's logic while it is being written.

#include "content/field.hpp"

namespace inquest::whispers {

struct Possibility {
    std::string text;
    // Whether it is left open by each card alone, and last by all four together.
    std::vector<bool> open;
};
INQUEST_DESCRIBE(Possibility, (text, open))

struct GridRow {
    std::string label;
    std::vector<Possibility> values;
};
INQUEST_DESCRIBE(GridRow, (label, values))

struct UnknownGrid {
    std::string name;
    std::vector<GridRow> rows;
};
INQUEST_DESCRIBE(UnknownGrid, (name, rows))

// A fact that fits the cards and the answers.
struct Suggestion {
    std::string fact;
    // The options that would still be open.
    int leaves = 0;
};
INQUEST_DESCRIBE(Suggestion, (fact, leaves))

struct QuestionGrid {
    GridRow options;
    std::vector<Suggestion> suggestions;
};
INQUEST_DESCRIBE(QuestionGrid, (options, suggestions))

struct CaseGrid {
    std::vector<UnknownGrid> unknowns;
    std::vector<QuestionGrid> questions;
};
INQUEST_DESCRIBE(CaseGrid, (unknowns, questions))

// Only the case's sets, unknowns and sentences need be right. A fact that cannot be read is left out.
Refusable<CaseGrid> grid_of(const content::Field& root, const Folder& folder);

}  // namespace inquest::whispers
