#include "solver/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/variant.hpp"

namespace inquest::solver {

std::string Notes::name_of(deals::Owner owner) const {
    if (owner == deals::face_down) return face_down_name;
    return owner == deals::envelope ? envelope_name : players.at(owner);
}

std::vector<std::string> Notes::names_of(deals::CardSet set) const {
    std::vector<std::string> names;
    for (const deals::Card card : set) names.push_back(cards[card]);
    return names;
}

deals::OwnerSet Notes::columns() const { return position.owners().without(deals::table); }

bool Notes::asks_everyone() const {
    return everyone_shows || std::ranges::any_of(position.entries, [](const deals::Entry& entry) {
               return is<deals::GuessToAll>(entry);
           });
}

deals::OwnerSet Notes::usual_passes(const deals::Guess& guess) const {
    if (!everyone_shows || !guess.shown_by)
        return deals::players_between(position.players(), guess.by, guess.shown_by);
    return all_others(position.players(), {.by = guess.by, .showed = {*guess.shown_by}});
}

deals::Owner owner_of(int column, int players) {
    return column < players ? column : column == players ? deals::envelope : deals::face_down;
}

int column_of(deals::Owner owner, int players) {
    return owner < players ? owner : owner == deals::envelope ? players : players + 1;
}

deals::OwnerSet all_others(int players, const deals::GuessToAll& guess) {
    return deals::OwnerSet::below(players).without(guess.by) - guess.showed;
}

deals::Wording wording_of(const Notes& notes) {
    deals::Wording wording{notes.cards, notes.players, notes.me};
    int turn = 0;
    for (const deals::Entry& entry : notes.position.entries) {
        if (std::holds_alternative<deals::Hand>(entry)) {
            wording.entries.emplace_back("your hand");
        } else if (std::holds_alternative<deals::FaceUp>(entry)) {
            wording.entries.emplace_back("the face-up cards");
        } else {
            wording.entries.push_back(fmt::format("turn {}", ++turn));
        }
    }
    return wording;
}

}  // namespace inquest::solver
