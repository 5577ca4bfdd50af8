#pragma once

#include <string_view>

#include "solver/assistant/pad.hpp"

namespace inquest::solver::assistant {

struct CardList {
    std::vector<Category> categories;
    // What was left out, and why.
    std::vector<std::string> remarks;
    // Why a game cannot be played with the categories until they are corrected.
    std::optional<std::string> problem;
};
INQUEST_DESCRIBE(CardList, (categories, remarks, problem))

// Makes sense of card names pasted from a rulebook, a chat or a spreadsheet. See docs/players/assistant.md.
Refusable<CardList> read_card_list(std::string_view bytes);

}  // namespace inquest::solver::assistant
