#include "games/manor/scene.hpp"

namespace inquest::manor {

Cards CardSet::of(Category category) const {
    Cards found;
    for (Card card = 0; card < std::ssize(cards); ++card) {
        if (cards[card].category == category) found.add(card);
    }
    return found;
}

std::vector<Cards> CardSet::categories() const {
    std::vector<Cards> groups{of(Category::room), of(Category::suspect), of(Category::weapon)};
    if (const Cards motives = of(Category::motive); !motives.empty()) groups.push_back(motives);
    return groups;
}

}  // namespace inquest::manor
