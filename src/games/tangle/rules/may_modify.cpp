#include <algorithm>

#include "core/variant.hpp"
#include "games/tangle/deck.hpp"
#include "games/tangle/rules/allowed.hpp"

namespace inquest::tangle {
namespace {

using Shows = Cell::Shows;

constexpr std::string_view only_one = "Your Silent Killer lets you modify only one card.";

// The prohibitions, which beat every obligation.
Objection bar_on(Spot spot, const Table& table, Card suspect) {
    const Cell cell = table.web.at(spot);
    if (!cell.is_card()) return "There is no card there.";
    if (cell.modified) return "You have already modified that card this turn.";
    if (cell.is_face_up() && values_shared(cell.card, suspect) > 0)
        return "That card shares a value with your suspect.";
    if (table.turn.modified > 0 && table.kind(suspect) == Kind::silent_killer) return only_one;
    return {};
}

bool may_modify_any(std::span<const Spot> spots, const Table& table, Card suspect) {
    return std::ranges::any_of(spots, [&](Spot spot) { return !bar_on(spot, table, suspect); });
}

Objection objection_to_modifying(Spot spot, const Table& table, Card suspect) {
    if (const Objection bar = bar_on(spot, table, suspect)) return bar;
    if (owes_buddy(table, suspect) && !beside(spot, *std::get<Modifying>(table.phase).buddy))
        return "You must modify a card beside the Buddy.";
    return {};
}

Objection objection_to_adding(const Table& table, Card suspect) {
    if (table.turn.modified > 0) return "Adding a card must be your only modification.";
    if (table.reserve == 0) return "The reserve is empty.";
    if (table.kind(suspect) == Kind::unafraid) return "Your Unafraid suspect makes you modify three cards.";
    const auto may_modify = [&](Spot spot) {
        return table.web.at(spot).is_face_up() && !bar_on(spot, table, suspect);
    };
    if (std::ranges::any_of(Web::spots, may_modify))
        return "You may add a card only when you can modify no face-up card.";
    return {};
}

bool is_free(Spot spot, const Table& table) {
    const auto holds_a_card = [&](Spot next) { return table.web.at(next).is_card(); };
    return Web::within(spot, radius_for(table.seats) + 1) && table.web.at(spot).shows == Shows::gap &&
           std::ranges::any_of(neighbours(spot), holds_a_card);
}

}  // namespace

bool owes_buddy(const Table& table, Card suspect) {
    const std::optional<Spot>& buddy = std::get<Modifying>(table.phase).buddy;
    return buddy && may_modify_any(neighbours(*buddy), table, suspect);
}

Objection objection_to(const Rotate& rotate, const Table& table, Card suspect) {
    const Cell cell = table.web.at(rotate.spot);
    if (rotate.spot == centre) {
        if (table.turn.modified > 0) return "Rotating headquarters takes all three modifications.";
        if (table.kind(suspect) == Kind::silent_killer) return only_one;
    } else if (const Objection objection = objection_to_modifying(rotate.spot, table, suspect)) {
        return objection;
    }
    if (cell.shows == Shows::back) return "A face-down card cannot be rotated.";
    if (cell.facing() == rotate.facing) return "It already faces that way.";
    return {};
}

Objection objection_to(const Flip& flip, const Table& table, Card suspect) {
    if (flip.spot == centre) return "Headquarters cannot be flipped.";
    return objection_to_modifying(flip.spot, table, suspect);
}

Objection objection_to(const Add& add, const Table& table, Card suspect) {
    if (!is_free(add.spot, table)) return "Choose a free place beside the web.";
    return objection_to_adding(table, suspect);
}

Objection objection_to(const Trace& /*trace*/, const Table& table, Card suspect) {
    if (table.turn.modified == 0 && !modifications(table, suspect).empty()) return "Modify a card first.";
    if (owes_buddy(table, suspect)) return "You must modify a card beside the Buddy.";
    if (table.kind(suspect) == Kind::unafraid && may_modify_any(Web::spots, table, suspect))
        return "Your Unafraid suspect makes you modify three cards.";
    return {};
}

std::vector<Modification> modifications(const Table& table, Card suspect) {
    std::vector<Modification> legal;
    const auto offer = [&](const auto& modification) {
        if (!objection_to(modification, table, suspect)) legal.emplace_back(modification);
    };
    for (const Spot spot : Web::spots) {
        if (table.web.at(spot).shows == Shows::gap) continue;
        for (const Facing facing : facings) offer(Rotate{spot, facing});
        offer(Flip{spot});
    }
    if (objection_to_adding(table, suspect)) return legal;
    for (const Spot spot : free_spots(table)) legal.emplace_back(Add{spot});
    return legal;
}

void foresee(Table& table, const Modification& modification) {
    const Spot spot = spot_of(modification);
    // A card has its power only if it lay face up.
    table.phase = Modifying{table.shows(spot, Kind::buddy) ? std::optional(spot) : std::nullopt};
    table.turn.out_of_service |= table.shows(spot, Kind::out_of_service);
    table.turn.rotated_headquarters = spot == centre;
    table.turn.modified += spot == centre ? most_changes : 1;

    Cell& cell = table.web[spot];
    if (const auto* rotate = std::get_if<Rotate>(&modification)) {
        cell.face(rotate->facing);
    } else {
        cell = {cell.is_face_up() ? Shows::back : Shows::unknown};
    }
    cell.modified = spot != centre;
}

std::vector<Spot> free_spots(const Table& table) {
    std::vector<Spot> spots;
    std::ranges::copy_if(Web::spots, std::back_inserter(spots),
                         [&](Spot spot) { return is_free(spot, table); });
    return spots;
}

std::vector<Spot> card_spots(const Table& table) {
    std::vector<Spot> spots;
    std::ranges::copy_if(Web::spots, std::back_inserter(spots),
                         [&](Spot spot) { return table.web.at(spot).is_card(); });
    return spots;
}

}  // namespace inquest::tangle
