#pragma once

#include <fmt/format.h>

#include "solver/notes.hpp"

namespace inquest::bench {

// The first player's notes if the position begins with a hand, and otherwise an onlooker's.
inline solver::Notes notes_of(const deals::Position& position) {
    solver::Notes notes{.position = position};
    if (!position.entries.empty() && std::holds_alternative<deals::Hand>(position.entries.front()))
        notes.me = 0;
    const auto name = [](std::vector<std::string>& names, const char* kind, std::size_t count) {
        while (names.size() < count) names.push_back(fmt::format("{} {}", kind, names.size() + 1));
    };
    name(notes.categories, "Category", position.category_sizes.size());
    name(notes.cards, "Card", position.cards());
    name(notes.players, "Player", position.players());
    return notes;
}

}  // namespace inquest::bench
