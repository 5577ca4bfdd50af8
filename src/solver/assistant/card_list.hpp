#pragma once

#include <string_view>

#include "solver/assistant/pad.hpp"

namespace inquest::solver::assistant {

struct CardList {
    std::vector<Category> categories;
    // What was left out, and why.
    std::vector<std::string> remarks;
};
INQUEST_DESCRIBE(CardList, (categories, remarks))

// Makes sense of card names pasted from a rulebook, a chat or a spreadsheet. docs/assistant.md has the rules.
Refusable<CardList> read_card_list(std::string_view bytes);

}  // namespace inquest::solver::assistant
