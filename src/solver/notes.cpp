#include "solver/notes.hpp"

#include <fmt/format.h>

namespace inquest::solver {

std::string Notes::name_of(deals::Owner owner) const {
    return owner == deals::envelope ? envelope_name : players.at(owner);
}

std::vector<std::string> Notes::names_of(deals::CardSet set) const {
    std::vector<std::string> names;
    for (const deals::Card card : set) names.push_back(cards[card]);
    return names;
}

deals::OwnerSet Notes::columns() const { return position.owners().without(deals::table); }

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
