#include "reason/deals/proving/phrases.hpp"

#include <fmt/ranges.h>

#include <span>

#include "core/wording.hpp"

namespace inquest::deals {

std::string Phrases::cards(CardSet cards, std::string_view conjunction) const {
    std::vector<std::string> names;
    for (const Card card : cards) names.push_back(wording_.cards.at(card));
    return listed(names, conjunction);
}

std::string Phrases::player(Owner player, At at) const {
    if (player != wording_.me) return wording_.players.at(player);
    return at == At::start ? "You" : "you";
}

std::string Phrases::players(OwnerSet players, std::string_view conjunction) const {
    std::vector<std::string> names;
    for (const Owner owner : players) names.push_back(player(owner));
    return listed(names, conjunction);
}

std::string Phrases::does(Owner player, std::string_view you_form, std::string_view other_form, At at) const {
    return fmt::format("{} {}", this->player(player, at), player == wording_.me ? you_form : other_form);
}

std::string Phrases::places(OwnerSet owners, std::string_view conjunction) const {
    const OwnerSet in_hands = owners & OwnerSet::below(max_players);
    std::vector<std::string> places;
    if (!in_hands.empty()) places.push_back("with " + players(in_hands, conjunction));
    if (owners.contains(table)) places.emplace_back("face up");
    if (owners.contains(face_down)) places.emplace_back("face down");
    if (owners.contains(envelope)) places.emplace_back("in the envelope");
    return fmt::to_string(
        fmt::join(places, fmt::format("{} {} ", in_hands.size() > 1 ? "," : "", conjunction)));
}

std::string Phrases::claim(Owner owner, CardSet cards, bool held, At at) const {
    if (owner >= max_players) {
        return fmt::format("{} {}{} {}", this->cards(cards), cards.size() == 1 ? "is" : "are",
                           held ? "" : " not", places({owner}));
    }
    if (held) return fmt::format("{} {}", does(owner, "hold", "holds", at), this->cards(cards));
    return fmt::format("{} not hold {}", does(owner, "do", "does", at), this->cards(cards, "or"));
}

std::string Phrases::citing(const std::vector<EntryIndex>& entries) const {
    std::vector<std::string_view> labels;
    for (const EntryIndex entry : entries) {
        if (const std::string& label = wording_.entries.at(entry); !label.empty()) labels.emplace_back(label);
    }
    return labels.empty() ? "" : fmt::format(" ({})", fmt::join(labels, ", "));
}

}  // namespace inquest::deals
