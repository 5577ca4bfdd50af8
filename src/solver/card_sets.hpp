#pragma once

#include <functional>
#include <string>
#include <vector>

#include "content/library.hpp"
#include "solver/notes.hpp"

namespace inquest::solver {

struct SetCategory : Category {
    // A game may be played without it, as without motives.
    bool optional = false;
};

// Finds the cards that `card_set: NAME` stands for.
using CardSets = std::function<Refusable<std::vector<SetCategory>>(const std::string& name)>;

std::vector<content::Listing> list_card_sets(const content::Library& library);

// One of the library's Manor card sets.
Refusable<std::vector<SetCategory>> find_card_set(const content::Library& library, const std::string& name);

}  // namespace inquest::solver
