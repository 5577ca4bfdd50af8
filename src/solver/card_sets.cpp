#include "solver/card_sets.hpp"

#include "games/manor/content/reading.hpp"

namespace inquest::solver {
namespace {

std::vector<SetCategory> categories_of(const manor::CardSet& set) {
    std::vector<SetCategory> categories;
    const auto add = [&](const char* name, manor::Category kind) {
        SetCategory category{{name}, kind == manor::Category::motive};
        for (const manor::CardFace& face : set.cards) {
            if (face.category == kind) category.cards.push_back(face.name);
        }
        if (!category.cards.empty()) categories.push_back(std::move(category));
    };
    add("suspects", manor::Category::suspect);
    add("weapons", manor::Category::weapon);
    add("rooms", manor::Category::room);
    add("motives", manor::Category::motive);
    return categories;
}

}  // namespace

std::vector<content::Listing> list_card_sets(const content::Library& library) {
    std::vector<content::Listing> sets = library.listings();
    std::erase_if(sets, [](const content::Listing& listing) {
        return listing.game != "manor" || listing.kind != manor::card_set_kind;
    });
    return sets;
}

Refusable<std::vector<SetCategory>> find_card_set(const content::Library& library, const std::string& name) {
    return library.find("manor", {manor::card_set_kind, name})
        .and_then(manor::load_card_set)
        .map(categories_of);
}

}  // namespace inquest::solver
