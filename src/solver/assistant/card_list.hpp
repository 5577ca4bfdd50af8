#pragma once

#include <string_view>

#include "solver/assistant/pad.hpp"

namespace inquest::solver::assistant {

struct CardList {
    std::vector<Category> categories;
    // What was left out, and why.
    std::vector<std::string> remarks;
    // Whether the list named any of its categories.
    bool headed = false;
};
INQUEST_DESCRIBE(CardList, (categories, remarks, headed))

// A first reading of card names pasted from a rulebook, a chat or a spreadsheet, for the user to correct. See
// docs/players/assistant.md.
Refusable<CardList> draft_card_list(std::string_view bytes);

// The same, but refused unless a game can be played with it as it stands.
Refusable<CardList> read_card_list(std::string_view bytes);

}  // namespace inquest::solver::assistant
