#pragma once

// The foxes, what they wear, and what a clue says about them.

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/describe.hpp"
#include "core/rng.hpp"

namespace inquest::foxtrail {

BOOST_DEFINE_ENUM_CLASS(Thing, hat, glasses, scarf, flower, umbrella, balloon, boots, cape, bow, shirt, medal,
                        tutu)

inline constexpr int thing_count = 12;
inline constexpr int suspect_count = 16;
inline constexpr int wearers_of_each = 4;

// In the order of `Thing`, so that equal outfits compare equal.
using Outfit = std::array<Thing, 3>;

struct Suspect {
    // Which of the sixteen characters. The browser knows their names and faces.
    int fox = 0;
    Outfit outfit{};

    bool wears(Thing thing) const { return std::ranges::count(outfit, thing) > 0; }
};
INQUEST_DESCRIBE(Suspect, (fox, outfit))

// A place in the line-up of suspects, which says nothing of who lies there.
using Card = int;

struct Clue {
    Thing thing = Thing::hat;
    bool worn = false;
    bool operator==(const Clue&) const = default;
};
INQUEST_DESCRIBE(Clue, (thing, worn))

// A suspect who cannot be the thief, and the clue that says so.
struct Alibi {
    Card card = 0;
    Clue clue;
};
INQUEST_DESCRIBE(Alibi, (card, clue))

std::vector<Thing> every_thing();

// Sixteen foxes in three things each: every thing is worn by four, and no two dress alike.
std::vector<Suspect> dress_foxes(Rng& rng);

// The first clue that the suspect does not fit.
std::optional<Clue> clue_that_clears(const Suspect& suspect, std::span<const Clue> clues);

}  // namespace inquest::foxtrail
