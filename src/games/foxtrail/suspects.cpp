#include "games/foxtrail/suspects.hpp"

#include <set>

namespace inquest::foxtrail {

std::vector<Thing> every_thing() {
    std::vector<Thing> things(thing_count);
    for (int index = 0; Thing & thing : things) thing = static_cast<Thing>(index++);
    return things;
}

// Deals the whole wardrobe until a deal is good, so that all good deals are equally likely.
std::vector<Suspect> dress_foxes(Rng& rng) {
    std::vector<Thing> wardrobe;
    for (const Thing thing : every_thing()) wardrobe.insert(wardrobe.end(), wearers_of_each, thing);
    while (true) {
        rng.shuffle(wardrobe);
        std::vector<Suspect> foxes;
        std::set<Outfit> taken;
        for (int fox = 0; fox < suspect_count; ++fox) {
            Outfit outfit{wardrobe[3 * fox], wardrobe[3 * fox + 1], wardrobe[3 * fox + 2]};
            std::ranges::sort(outfit);
            if (std::ranges::adjacent_find(outfit) != outfit.end() || !taken.insert(outfit).second) break;
            foxes.push_back({fox, outfit});
        }
        if (foxes.size() == suspect_count) return foxes;
    }
}

std::optional<Clue> clue_that_clears(const Suspect& suspect, std::span<const Clue> clues) {
    for (const Clue clue : clues) {
        if (suspect.wears(clue.thing) != clue.worn) return clue;
    }
    return std::nullopt;
}

}  // namespace inquest::foxtrail
